// Invites and sign-in links: `https://dex.example/#invite=SECRET`.
import { isLoopback } from '../../api/http/hosts.js';
import type { PokedexClient, SecretDetailsFragment as Secret } from '../../client/index.js';
import { addressInEnvironment, isHttpUrl, type LinkFlags } from '../command-options.js';
import { ifInDoubt, withClient } from '../connect.js';
import { printable } from '../escape.js';
import { CommandFailure, EXIT } from '../failure.js';
import { printLines, timeText } from '../print.js';

const KINDS = {
  invite: { name: 'an invite', command: 'join' },
  signin: { name: 'a sign-in link', command: 'sign-in' },
};

type LinkKind = keyof typeof KINDS;

/** The tracker's page, under whatever path the server is mounted at. */
function pageAt(address: string | URL): URL {
  const { origin, pathname } = new URL(address);
  return new URL(origin + pathname.replace(/(\/graphql)?\/*$/, '/'));
}

/** A server that listens on every interface gives 0.0.0.0 or :: as its address. */
function isLocal({ hostname }: URL): boolean {
  const name = hostname.replace(/^\[|\]$/g, '');
  return isLoopback(name) || name.endsWith('.localhost') || ['0.0.0.0', '::'].includes(name);
}

/** Has the server make a secret, and prints it as a link. */
export async function printNewLink(
  kind: LinkKind,
  flags: LinkFlags,
  create: (client: PokedexClient) => Promise<Secret | null>,
  purpose: string,
): Promise<void> {
  const publicUrl = flags.publicUrl ?? addressInEnvironment('POKEDEX_PUBLIC_URL');
  const { page, created } = await withClient(flags, async (client, _trainer, isTemporary) => {
    if (isTemporary && !publicUrl) {
      const message =
        'No server is running for the link to lead to. Start one, or give its address with --public-url.';
      throw new CommandFailure(message, EXIT.usage);
    }
    const advice = 'If a link was made, nobody has seen it. Make another.';
    const created = await create(client).catch(ifInDoubt(advice));
    return { page: pageAt(publicUrl ?? client.options.url), created };
  });
  if (!created) return;

  console.error(
    printable(`${purpose} until ${timeText(created.expiresAt)}. It is shown only this once.`),
  );
  if (isLocal(page)) {
    console.error(
      `warning: ${page.origin} works only on this machine. Put the address that others use in its place, or give that with --public-url.`,
    );
  }
  printLines([`${page.href}#${kind}=${created.secret}`]);
}

/** No message quotes the link, since it holds a secret. */
export function readLink(kind: LinkKind, text: string): { url: string; secret: string } {
  const link = isHttpUrl(text.trim()) ? new URL(text) : undefined;
  const secrets = new URLSearchParams(link?.hash.slice(1));
  const secret = secrets.get(kind);
  if (link && secret) return { url: pageAt(link).href, secret };

  const [, other] = Object.entries(KINDS).find(([key]) => secrets.get(key)) ?? [];
  const message = other
    ? `That is ${other.name}. Give it to "pokedex ${other.command}".`
    : `Expected ${KINDS[kind].name}, whole and in quotes: "https://HOST/#${kind}=…".`;
  throw new CommandFailure(message, EXIT.usage);
}

/** After `join` or `sign-in`. Only the token is on stdout, for `$(…)` to take. */
export function printToken(news: string, url: string, token: string): void {
  console.error(printable(`${news} This device's token is shown only this once.`));
  console.error(`For other commands, set POKEDEX_TOKEN to it, and POKEDEX_SERVER_URL to ${url}`);
  printLines([token]);
}
