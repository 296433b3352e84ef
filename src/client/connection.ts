import { operationOf, type TypedDocument } from './operation.js';
import { Revisions } from './revisions.js';
import { send, type ClientOptions, type RequestOptions } from './send.js';

/** The variables may be left out when none of them is required. */
export type Arguments<Variables> =
  Record<string, never> extends Variables
    ? [variables?: Variables, options?: RequestOptions]
    : [variables: Variables, options?: RequestOptions];

/** The client without its ready-made operations, whose documents would weigh on the tracker. */
export class Connection {
  readonly options: ClientOptions;
  #revisions = new Revisions();

  constructor(options: ClientOptions) {
    this.options = options;
  }

  /** Makes later requests see at least this revision, which was learnt of in some other way. */
  noteRevision(revision: number): void {
    this.#revisions.note(this.options, revision);
  }

  /**
   * Runs a document of your own. Any error in the answer is thrown as a `PokedexClientError`.
   * A mutation that declares `$idempotencyKey: String` is given one, and so can be retried.
   */
  async request<Data = unknown, Variables = Record<string, unknown>>(
    document: TypedDocument<Data, Variables>,
    ...[variables, options]: Arguments<NoInfer<Variables>>
  ): Promise<Data> {
    const operation = operationOf(document, variables as Record<string, unknown>);
    return (await send(this.options, this.#revisions, operation, options)) as Data;
  }

  /** What either learns of a trainer's revision, the other knows too. */
  protected shareRevisionsWith(other: Connection): void {
    other.#revisions = this.#revisions;
  }
}
