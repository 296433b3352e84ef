// Deciding: from a trainer's waiting commands to one commit, and what to answer each once it lands.
import { createHash, randomUUID } from 'node:crypto';
import { activityOf } from '../domain/activity.js';
import { isUnavailable, PokedexError, quote } from '../domain/errors.js';
import type { Answer } from '../store/answers.js';
import type { Commit, Step } from '../store/commit.js';
import type { Reader } from '../store/reader.js';
import type { ChangeOptions, Command, Outcome } from './command.js';
import { requireTrainer, unloadedIfOff, type PokedexVersion } from './pokedex-version.js';

export interface Job extends ChangeOptions {
  readonly command: Command<unknown>;
  resolve(outcome: Outcome<unknown>): void;
  reject(error: unknown): void;
}

function fingerprintOf({ action, input, source = '' }: Command<unknown>): string {
  return createHash('sha256')
    .update(JSON.stringify([action, input]))
    .update(source)
    .digest('base64url');
}

export class Plan {
  /** The Pokédex once the commit lands. */
  version: PokedexVersion;
  readonly #steps: Step[] = [];
  readonly #newAnswers: Answer[] = [];
  readonly #afterCommit: (() => Promise<void>)[] = [];
  readonly #replies: (() => void)[] = [];
  #commit: Commit | undefined;

  private constructor(
    readonly base: PokedexVersion,
    private readonly answers: Map<string, Answer>,
  ) {
    this.version = base;
  }

  /** Each job is decided on what the jobs before it leave. One that is refused holds up no other. */
  static async for(jobs: readonly Job[], base: PokedexVersion, reader: Reader): Promise<Plan> {
    const answers = await reader.answers(
      base.trainerId,
      jobs.flatMap((job) => job.idempotencyKey ?? []),
    );
    const plan = new Plan(base, new Map(answers.map((answer) => [answer.key, answer])));
    for (const job of jobs) {
      try {
        const outcome = await plan.#decide(job, reader);
        plan.#replies.push(() => job.resolve(outcome));
      } catch (error) {
        if (isUnavailable(error)) throw error;
        plan.#replies.push(() => job.reject(error));
      }
    }
    return plan;
  }

  /** Undefined if there is nothing to write. */
  get commit(): Commit | undefined {
    if (this.#steps.length + this.#newAnswers.length === 0) return undefined;
    const { trainerId, handle, revision, pokedex } = this.version;
    return (this.#commit ??= {
      commitId: randomUUID(),
      trainerId,
      handle,
      base: this.base.isStored ? this.base.revision : null,
      at: new Date(),
      trainer: { ...pokedex.trainer, ...pokedex.counters, revision },
      steps: this.#steps,
      answers: this.#newAnswers,
    });
  }

  async reply(): Promise<void> {
    for (const finish of this.#afterCommit) await finish();
    for (const reply of this.#replies) reply();
  }

  async #decide(
    { command, idempotencyKey: key, trainerId }: Job,
    reader: Reader,
  ): Promise<Outcome<unknown>> {
    requireTrainer(this.version, trainerId);
    const earlier = key == null ? undefined : this.answers.get(key);
    if (earlier) return this.#repeat(earlier, command);

    const { draft, result, isTrial, undoes, afterCommit } = await command.decide(
      this.version,
      reader,
    );
    const changes = draft.changes();
    // A step whose effects are all gone must still be marked undone, or undo would stick on it.
    const madeRevision = changes.length > 0 || undoes !== undefined;
    if (madeRevision) {
      const revision = this.version.revision + 1;
      this.#steps.push({
        revision,
        activity: activityOf(command.action, draft, changes),
        undoes,
        changes,
      });
      this.version = unloadedIfOff({
        ...this.version,
        isStored: true,
        revision,
        pokedex: draft.pokedex,
      });
      if (afterCommit) this.#afterCommit.push(afterCommit);
    }

    const { version } = this;
    if (key != null && !isTrial && version.isStored) {
      const answer = {
        key,
        fingerprint: fingerprintOf(command),
        revision: version.revision,
        result: JSON.stringify({ ...(result as object), madeRevision }),
      };
      this.answers.set(key, answer);
      this.#newAnswers.push(answer);
    }
    return { result, revision: version.revision, madeRevision, version };
  }

  #repeat(
    { key, fingerprint, revision, result: noted }: Answer,
    command: Command<unknown>,
  ): Outcome<unknown> {
    if (fingerprint === fingerprintOf(command)) {
      const { madeRevision = false, ...result } = JSON.parse(noted) as { madeRevision?: boolean };
      return { result, revision, madeRevision, version: this.version };
    }
    const message = `The idempotency key ${quote(key)} was already used with other input. Use a new key for each change.`;
    throw new PokedexError('BAD_USER_INPUT', message);
  }
}
