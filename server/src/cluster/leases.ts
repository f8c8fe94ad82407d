// Who owns which room. A room names its owner, and belongs to it while that server keeps renewing its lease.
// Every time here is the database's, so the servers' own clocks do not matter.
import { sql as raw } from 'kysely';
import type { Sql } from '../storage/schema';
import { roomWithCode } from '../storage/sql-store';

export interface Member {
  /** New each time a server starts. */
  id: string;
  url: string;
}

export const renewEveryMs = 1000;
const leaseMs = 5000;
const forgottenAfterMs = 60_000;

const inMs = (time: string) => raw<number>`(extract(epoch from ${raw.raw(time)}) * 1000)::bigint`;
const nowMs = inMs('clock_timestamp()');

/** Nobody could renew while the database was down, so everyone is given a lease's length after it starts. */
const isLive = raw<boolean>`
  greatest(servers.lease_ends_at_ms, ${inMs('pg_postmaster_start_time()')} + ${leaseMs}) > ${nowMs}`;

const live = (sql: Sql) => sql.selectFrom('servers').select(['id', 'url']).where(isLive);

export const liveMembers = (sql: Sql): Promise<Member[]> => live(sql).orderBy('id').execute();

/** Pre: `me` is listening, so any server that had its address before is dead and need not be waited for. */
export async function forgetDeadMembers(sql: Sql, me: Member): Promise<void> {
  await sql
    .deleteFrom('servers')
    .where((row) =>
      row('url', '=', me.url).or('lease_ends_at_ms', '<', raw<number>`${nowMs} - ${forgottenAfterMs}`),
    )
    .execute();
}

export async function renewLease(sql: Sql, me: Member): Promise<void> {
  const lease = { lease_ends_at_ms: raw<number>`${nowMs} + ${leaseMs}` };
  await sql
    .insertInto('servers')
    .values({ ...me, ...lease })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(lease))
    .execute();
}

/** Frees all of a server's rooms at once. */
export async function endLease(sql: Sql, id: string): Promise<void> {
  await sql.deleteFrom('servers').where('id', '=', id).execute();
}

/** Which of these rooms another server has taken. */
export async function roomsLost(sql: Sql, id: string, roomIds: string[]): Promise<string[]> {
  if (roomIds.length === 0) return [];
  const rooms = sql.selectFrom('rooms').select('code').where('code', 'in', roomIds).where('owner', '!=', id);
  return (await rooms.execute()).map(({ code }) => code);
}

/** The owner of the room that has or had this code. If it has none, the claimant takes it, provided that its own lease holds. */
export async function findOwner(
  sql: Sql,
  code: string,
  claimant: string | undefined,
): Promise<Member | 'unknownRoom' | 'nobody'> {
  const room = await roomWithCode(sql, code)
    .leftJoin(live(sql).as('live'), 'live.id', 'rooms.owner')
    .select(['code as id', 'epoch', 'owner', 'live.url'])
    .executeTakeFirst();
  if (!room) return 'unknownRoom';
  if (room.owner !== null && room.url !== null) return { id: room.owner, url: room.url };
  if (claimant === undefined) return 'nobody';

  // Of several claimants only the first finds the epoch unchanged. Raising it fences the old owner out.
  await sql
    .updateTable('rooms')
    .set({ owner: claimant, epoch: room.epoch + 1 })
    .where('code', '=', room.id)
    .where('epoch', '=', room.epoch)
    .where(({ exists }) => exists(live(sql).where('id', '=', claimant)))
    .where(({ not, exists }) => not(exists(live(sql).where('id', '=', room.owner))))
    .execute();
  return findOwner(sql, code, undefined);
}
