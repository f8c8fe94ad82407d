// The time by which rooms expire. It is kept in the database, and follows the date only while the date is believable,
// since a computer with a flat battery can start in any year. A wrong date therefore delays expiry, and never hastens it
// by more than one believable step.
import type { Sql, Tables } from './schema';

export const dayMs = 24 * 60 * 60 * 1000;

/** Long enough for a laptop that is opened once a week. */
const longestStepMs = 8 * dayMs;
/** A doubted date that has run on for this long is followed from there. The jump itself is never counted. */
const doubtMs = dayMs;

/** `date_ms` is the last date that was believed, and `doubted_date_ms` the first one since that was not. */
type RetentionClock = Omit<Tables['retention_clock'], 'id'>;

function advanced(clock: RetentionClock, dateMs: number): RetentionClock {
  const believe = (stepMs: number) => ({
    now_ms: clock.now_ms + stepMs,
    date_ms: dateMs,
    doubted_date_ms: null,
  });
  const stepMs = dateMs - clock.date_ms;
  if (stepMs >= 0 && stepMs <= longestStepMs) return believe(stepMs);

  const doubtedMs = clock.doubted_date_ms ?? dateMs;
  const ranOnMs = dateMs - doubtedMs;
  // Two long steps forward are a computer that is seldom started. One back and one forward are a wrong date.
  const jumpedAgain = ranOnMs < 0 || (ranOnMs > longestStepMs && doubtedMs < clock.date_ms);
  if (jumpedAgain) return { ...clock, doubted_date_ms: dateMs };
  return ranOnMs >= doubtMs
    ? believe(Math.min(ranOnMs, longestStepMs))
    : { ...clock, doubted_date_ms: doubtedMs };
}

/** A database's clock starts at the last use of any room, so that even the first date that it sees can be doubted. */
async function readClock(transaction: Sql, dateMs: number): Promise<RetentionClock> {
  const clock = await transaction.selectFrom('retention_clock').selectAll().executeTakeFirst();
  if (clock) return clock;
  const { lastUseMs } = await transaction
    .selectFrom('rooms')
    .select(({ fn }) => fn.max<number | null>('used_at_ms').as('lastUseMs'))
    .executeTakeFirstOrThrow();
  const startMs = Math.min(lastUseMs ?? dateMs, dateMs);
  await transaction
    .insertInto('retention_clock')
    .values({ id: 1, now_ms: startMs, date_ms: startMs, doubted_date_ms: null })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return readClock(transaction, dateMs);
}

/** What to record as the time of a use. While the date is in doubt, it is the latest that it could turn out to be. */
export async function timeOfUse(transaction: Sql, dateMs: number): Promise<number> {
  const clock = await readClock(transaction, dateMs);
  const next = advanced(clock, dateMs);
  // Servers that share a database differ a little in their dates.
  const slightlyBehind = Math.abs(dateMs - clock.date_ms) < doubtMs;
  return next.doubted_date_ms === null || slightlyBehind ? next.now_ms : clock.now_ms + longestStepMs;
}

/** Moves the clock on by the date. `doubted` says that the date is a day or more from where it should be. */
export async function advanceClock(
  transaction: Sql,
  dateMs: number,
): Promise<{ nowMs: number; doubted: boolean }> {
  const clock = advanced(await readClock(transaction, dateMs), dateMs);
  await transaction.updateTable('retention_clock').set(clock).execute();
  return { nowMs: clock.now_ms, doubted: Math.abs(dateMs - clock.date_ms) >= doubtMs };
}

/** No use can be later than this, unless it was recorded by a wrong date before the database had a clock. */
export const latestUse = (nowMs: number): number => nowMs + longestStepMs;
