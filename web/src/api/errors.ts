import { PokedexClientError } from 'pokedex-server/client';

export function codeOf(error: unknown): string | undefined {
  return error instanceof PokedexClientError ? error.code : undefined;
}

export function isOutage(error: unknown): boolean {
  return ['NETWORK_ERROR', 'BAD_RESPONSE', 'UNAVAILABLE'].includes(codeOf(error) ?? '');
}

export function messageOf(error: unknown): string {
  if (error instanceof PokedexClientError && error.inDoubt) {
    return 'The server did not confirm it. When it is back, the page shows whether it was saved.';
  }
  if (codeOf(error) === 'NETWORK_ERROR') return 'The server does not answer.';
  return error instanceof Error ? error.message : String(error);
}
