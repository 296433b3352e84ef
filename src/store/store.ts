import { Accounts } from './accounts.js';
import { Committer } from './committer.js';
import type { Peers } from './database/connection.js';
import type { Database } from './database/open-database.js';
import { Devices } from './devices.js';
import { readEvents, type JournalEvent } from './events.js';
import { Health } from './health.js';
import { Invites } from './invites.js';
import { readPokedex, type Contents, type StoredPokedex } from './load.js';
import { Reader } from './reader.js';

export type { ChangedTrainer, KnownHead } from './database/connection.js';

/** Every trainer's Pokédex and journal. A lost database is UNAVAILABLE. */
export class Store extends Reader {
  readonly accounts: Accounts;
  readonly devices: Devices;
  readonly invites: Invites;
  readonly committer: Committer;
  /** The other instances. There are none on the embedded database. */
  readonly peers: Peers | undefined;

  constructor(readonly database: Database) {
    super(database.prisma, database.schema, new Health(database));
    this.accounts = new Accounts(database.prisma, this.health);
    this.devices = new Devices(database.prisma, this.health);
    this.invites = new Invites(database.prisma, this.health);
    this.committer = new Committer(database, this.health);
    this.peers = database.peers;
  }

  /** One consistent view, even while another instance commits. */
  override load(handle: string, contents: Contents): Promise<StoredPokedex | null> {
    return this.health.guard(() =>
      this.database.prisma.$transaction((db) => readPokedex(db, handle, contents), {
        isolationLevel: 'RepeatableRead',
      }),
    );
  }

  /** The next entries of the journal, oldest first. */
  eventsAfter(trainerId: string, revision: number): Promise<JournalEvent[]> {
    const { prisma, schema } = this.database;
    return this.health.guard(() => readEvents(prisma, schema, trainerId, revision));
  }

  /** Throws unless the database answers. */
  async ping(): Promise<void> {
    await this.head('');
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
