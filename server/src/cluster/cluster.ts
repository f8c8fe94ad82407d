// This server as one of many on a PostgreSQL database: joining, keeping its lease, and leaving.
import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail } from '@deerwood/shared/result';
import type { Directory } from '../rooms/directory';
import type { World } from '../rooms/room';
import type { Database } from '../storage/database';
import { connectPostgres } from '../storage/postgres';
import type { Sql } from '../storage/schema';
import { createSqlStore } from '../storage/sql-store';
import type { Store } from '../storage/store';
import { Forwarding } from './forwarding';
import {
  endLease,
  findOwner,
  forgetDeadMembers,
  liveMembers,
  type Member,
  renewEveryMs,
  renewLease,
  roomsLost,
} from './leases';
import { createRoutes } from './routes';

export class Cluster {
  /** Opens a room only once this server has claimed it. */
  readonly store: Store;
  private status: 'joining' | 'member' | 'cutOff' | 'leaving' = 'joining';
  private members: Member[] = [];
  private renewing: Promise<void> | undefined;
  private readonly id = randomUUID();
  private readonly left = new AbortController();
  private readonly forwarding: Forwarding;
  /** A connection of its own, so that a crowd of requests cannot hold up the renewal of the lease. */
  private readonly leaseSql: Sql;
  private readonly log: World['log'];

  constructor(database: Database, databaseUrl: string, { clock, log }: Pick<World, 'clock' | 'log'>) {
    this.log = log;
    this.leaseSql = connectPostgres(databaseUrl, 1, 'brief');
    const claim = (code: string) =>
      findOwner(database.sql, code, this.status === 'leaving' ? undefined : this.id);
    const routeOf = createRoutes({ findOwner: claim, members: () => this.members });
    this.forwarding = new Forwarding(log, async (url) => {
      const route = await routeOf(url);
      return typeof route === 'object' && route.id === this.id ? 'here' : route;
    });

    const store = createSqlStore(database, clock.dateMs, this.id);
    this.store = {
      ...store,
      open: async (id) => ((await claim(id)) === 'unknownRoom' ? fail('unknownRoom') : store.open(id)),
    };
  }

  isReady(): boolean {
    return this.status === 'member';
  }

  intercept(http: Server): void {
    this.forwarding.intercept(http);
  }

  /** Pre: the other servers can reach this one at `url`. */
  async join(url: string, directory: Directory): Promise<void> {
    const me = { id: this.id, url };
    await forgetDeadMembers(this.leaseSql, me);
    await this.renew(me, directory);
    this.renewing = this.keepRenewing(me, directory);
  }

  /** Saves this server's rooms and then frees them, so that the next request for one wakes it elsewhere. */
  async leave(directory: Directory): Promise<void> {
    this.status = 'leaving';
    await directory.close();
    this.left.abort();
    await this.renewing;
    await endLease(this.leaseSql, this.id).catch((error: unknown) => {
      this.log.warn({ err: error }, 'The lease could not be ended, and is left to run out');
    });
    await this.leaseSql.destroy();
  }

  private async keepRenewing(me: Member, directory: Directory): Promise<void> {
    const { signal } = this.left;
    while (await sleep(renewEveryMs, true, { signal }).catch(() => false)) {
      await this.renew(me, directory).catch((error: unknown) => {
        if (this.status !== 'member') return;
        this.status = 'cutOff';
        this.log.warn({ err: error }, 'The database cannot be reached');
      });
    }
  }

  private async renew(me: Member, directory: Directory): Promise<void> {
    await renewLease(this.leaseSql, me);
    this.members = await liveMembers(this.leaseSql);
    this.forwarding.abandonAllBut(this.members);
    // A room learns that it has moved when it next writes, but a lobby may not write for a long time.
    for (const id of await roomsLost(this.leaseSql, me.id, [...directory.awake.keys()])) {
      this.log.warn({ room: id }, 'Another server has taken a room over');
      void directory.awake.get(id)?.close();
    }
    if (this.status === 'cutOff') this.log.info('The database is back');
    if (this.status !== 'leaving') this.status = 'member';
  }
}
