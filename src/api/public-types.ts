// The types of `pokedex-server`. They name nothing of the server's own, whose types are not shipped.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';

/** One of your app's users. */
export interface Identity {
  /** The handle of their Pokédex, which their first change makes: 1 to 64 of `a-z`, `0-9`, `_` and `-`. */
  readonly trainer: string;
  /** If false, every mutation is `FORBIDDEN`. */
  readonly canWrite: boolean;
}

/** `connectionParams` is what a WebSocket's client sent, and is undefined over HTTP. */
export type Authenticate = (
  request: IncomingMessage,
  connectionParams?: Readonly<Record<string, unknown>>,
) => Identity | null | undefined | Promise<Identity | null | undefined>;

/** The settings of `pokedex serve`, with the same defaults. No environment variable stands in for one. */
export interface Options {
  /** For the embedded database, pokedex.txt files and catalog updates. Default: the user's own. */
  readonly dataDir?: string | undefined;
  /** A PostgreSQL to use in place of the embedded database. */
  readonly databaseUrl?: string | undefined;
  /** Turns tokens on. At least 16 characters. */
  readonly adminToken?: string | undefined;
  /**
   * Says which of your users a request or a WebSocket is from. If it gives none, the caller is a visitor,
   * or is known by their token if there is an `adminToken`. Default: none.
   */
  readonly authenticate?: Authenticate | undefined;
  /** Without tokens, lets other machines in, each with full access. Default: false. */
  readonly allowRemote?: boolean | undefined;
  /** Without tokens, names that the Host header may hold besides loopback's. */
  readonly allowedHosts?: readonly string[] | undefined;
  /** Other sites whose pages may call. With tokens, `*` is all. */
  readonly corsOrigins?: readonly string[] | undefined;
  /** Requests a second for each caller; 0 is no limit. Default: 100 with tokens, else 0. */
  readonly rateLimit?: number | undefined;
  /** How many reverse proxies in front add to X-Forwarded-For. Default: 0. */
  readonly trustedProxies?: number | undefined;
  /** Where pictures and cries are. Default: Pokémon Showdown's host. */
  readonly mediaUrl?: string | undefined;
  /** The folder or address that `updateCatalog` reads. Default: PokéAPI's repository. */
  readonly catalogSource?: string | undefined;
  /** The megabytes that loaded Pokédexes may take. Default: 256. */
  readonly cacheMb?: number | undefined;
  /** Answers known queries without Apollo. Default: true. */
  readonly shortcut?: boolean | undefined;
  /** Of the log on stderr. Default: `info` with tokens, else `warn`. */
  readonly logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent' | undefined;
  /** Receives the internal errors that are hidden from callers. Default: logs them. */
  readonly onError?: ((error: unknown) => void) | undefined;
}

export interface ServerOptions extends Options {
  /** 0 takes any free port. Default: 4000. */
  readonly port?: number | undefined;
  /** Default: 127.0.0.1. */
  readonly host?: string | undefined;
}

export interface PokedexServer {
  /** Such as http://127.0.0.1:4000, with no path. */
  readonly url: string;
  /** Closes the sockets, answers the requests under way, then closes the database. */
  close(): Promise<void>;
}

export interface HandlerOptions extends Options {
  /** Such as `/dex`, for `/dex/graphql`. It is the whole path, with what Express mounts it at. */
  readonly prefix?: string | undefined;
}

export interface PokedexHandler {
  /** A request listener, and Express middleware. Other paths go to `next`, or else get a 404. */
  readonly handle: (request: IncomingMessage, response: ServerResponse, next?: () => void) => void;
  /** Takes this server's WebSockets to `/graphql`, for subscriptions. */
  readonly acceptSockets: (server: Server) => void;
  /** Closes the sockets, answers the requests under way, then closes the database. Your server stays open. */
  close(): Promise<void>;
}
