// A Live round's setup, and the event that only it has.
import * as z from 'zod/mini';
import { limits } from '../../limits';
import { whole } from '../../whole';
import {
  anySetup,
  deer,
  generations,
  grid,
  packedCellsSchema,
  position,
  ruleSchema,
  seat,
  speed,
  ticks,
} from '../schema-parts';

const meadows = z.object({
  radius: whole(1, limits.meadowRadius),
  /** Holding one scores as this many cells of land would. */
  worth: whole(0, limits.forestSide ** 2),
  /** A multiple of `scoreEvery`. */
  moveEvery: generations,
  noticeSeconds: whole(0, 600),
  /** The centres of the meadows that are open together. Each move brings the next, and after the last the first. */
  layouts: z
    .array(z.array(position).check(z.maxLength(limits.colonies)))
    .check(z.minLength(1), z.maxLength(16)),
});

const setup = z.object({
  ...anySetup,
  kind: z.literal('live'),
  grid,
  rule: ruleSchema,
  /** The centre of each colony's home, in the order of the line-up. */
  homes: z.array(position),
  wild: z.object({ percent: whole(0, 100), cells: packedCellsSchema }),
  speed,
  rules: z.object({
    openingTicks: ticks,
    generations,
    scoring: z.enum(['running', 'landAtEnd']),
    scoreEvery: generations,
    /** What land counts for in each equal part of the round. */
    multipliers: z.array(whole(0, 100)).check(z.minLength(1)),
    homeRadius: whole(0, 16),
    /** No wild deer starts this close to the centre of a home. */
    clearingRadius: whole(0, 32),
    reach: z.nullable(whole(0, 32)),
    landlessSide: whole(1, 64),
    supplyStart: deer,
    supplyLate: deer,
    supplyCap: deer,
    supplyEvery: generations,
  }),
  meadows: z.optional(meadows),
});

export const liveSchema = { setup, events: [z.tuple([z.literal('place'), seat, packedCellsSchema])] };

export type MeadowSetup = z.infer<typeof meadows>;
export type LiveSetup = z.infer<typeof setup>;
