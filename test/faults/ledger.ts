// The changes that clients make, and what a trainer should hold given the answers to them.

export const PIKACHU = 25;
export const RAICHU = 26;

export type List = 'Sightings' | 'Captures';

export interface Payload {
  revision: number;
  entries?: { nickname: string }[];
}

export interface Change {
  /** A mutation's field. */
  field: string;
  /** It only reads, and `field` is a query's. */
  isQuery?: true;
  /** The codes that it may be refused with, as when it loses a race. */
  refusals?: string[];
  onAnswer(payload: Payload): void;
}

/** Every nickname is used once, so a change that is lost, doubled or half made shows by name. */
export class Ledger {
  readonly speciesOf = new Map<string, number>();
  readonly revisions: number[] = [];
  readonly listed: Record<List, string[]> = { Sightings: [], Captures: [] };
  readonly taken: Record<List, string[]> = { Sightings: [], Captures: [] };
  readonly mayEvolve: string[] = [];

  constructor(readonly handle: string) {}

  /** Returns the way to forget every answer that comes after this. */
  checkpoint(): () => void {
    const saved = structuredClone(this);
    return () => Object.assign(this, saved);
  }

  sight(key: string, captured: boolean): Change {
    return {
      field: `sight(input: { species: { number: ${PIKACHU} }, nickname: "${key}", captured: ${captured}, idempotencyKey: "${key}" }) { revision }`,
      onAnswer: ({ revision }) => this.#sighted(revision, [key], captured),
    };
  }

  importSightings(key: string): Change {
    const nicknames = Array.from({ length: 5 }, (_, line) => `${key}-${line}`);
    const content = nicknames.map((name) => `${PIKACHU};Pikachu;Mouse;${name};5;S\n`).join('');
    return {
      field: `importFile(input: { content: ${JSON.stringify(content)}, format: SIGHTINGS_TXT, idempotencyKey: "${key}" }) { revision }`,
      onAnswer: ({ revision }) => this.#sighted(revision, nicknames, true),
    };
  }

  /** Of a Pokémon that some client was told is there, so no instance may say that it is unknown. */
  evolve(key: string): Change {
    const nickname = this.mayEvolve.pop();
    if (nickname === undefined) return this.sight(key, true);
    return {
      field: `evolve(input: { species: ${PIKACHU}, nickname: "${nickname}", into: { number: ${RAICHU} }, idempotencyKey: "${key}" }) { revision }`,
      onAnswer: ({ revision }) => {
        this.revisions.push(revision);
        this.speciesOf.set(nickname, RAICHU);
      },
    };
  }

  take(key: string, list: List, first: number | null): Change {
    return {
      field: `takeRecent${list}(first: ${first}, idempotencyKey: "${key}") { revision entries { nickname } }`,
      onAnswer: ({ revision, entries = [] }) => {
        if (entries.length > 0) this.revisions.push(revision);
        for (const { nickname } of entries) this.taken[list].push(nickname);
      },
    };
  }

  #sighted(revision: number, nicknames: string[], captured: boolean) {
    this.revisions.push(revision);
    for (const nickname of nicknames) this.speciesOf.set(nickname, PIKACHU);
    this.listed.Sightings.push(...nicknames);
    if (!captured) return;
    this.listed.Captures.push(...nicknames);
    this.mayEvolve.push(...nicknames);
  }
}
