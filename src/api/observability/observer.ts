import type { Logger } from 'pino';
import type { Caller } from '../access.js';
import type { Operation } from '../limits/selection-tree.js';
import type { Metrics } from './metrics.js';

const MAX_NAME_LENGTH = 100;

/** What the log and the metrics know of a request: never a token, a query or variables. */
export class RequestRecord {
  readonly began = performance.now();
  /** One of our routes, never the path as it was sent. */
  route = 'other';
  caller: Caller | undefined;
  operation: Operation | undefined;
  codes: readonly string[] = [];
  isShortcut = false;

  constructor(
    readonly method: string,
    readonly address: string,
  ) {}
}

const PROBES = new Set(['/healthz', '/readyz', '/metrics']);

function levelOf({ route }: RequestRecord, status: number): 'debug' | 'info' {
  return status === 200 && PROBES.has(route) ? 'debug' : 'info';
}

/** Turns each finished request into one line of the log, and into metrics. */
export class Observer {
  constructor(
    private readonly log: Logger,
    readonly metrics: Metrics,
  ) {}

  finish(record: RequestRecord, status: number): void {
    const { method, route, address, operation, codes } = record;
    const caller = record.caller?.viewer ?? record.caller;
    const elapsed = performance.now() - record.began;
    const type = operation?.type;
    this.metrics.requests.observe({ route, type: type ?? 'none', status }, elapsed / 1000);
    if (record.isShortcut) this.metrics.shortcuts.inc();
    for (const code of codes) this.metrics.errors.inc({ code });

    const level = levelOf(record, status);
    if (!this.log.isLevelEnabled(level)) return;
    const line = {
      method,
      route,
      status,
      type,
      operation: operation?.name?.slice(0, MAX_NAME_LENGTH),
      trainer: caller?.role === 'VISITOR' ? undefined : caller?.handle,
      role: caller?.role,
      address,
      codes: codes.length > 0 ? codes : undefined,
      ms: Math.round(elapsed * 100) / 100,
    };
    this.log[level](line, 'request');
  }
}
