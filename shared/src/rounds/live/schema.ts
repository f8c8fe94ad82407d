// A Live round's setup, and the event that only it has.
import * as z from 'zod/mini';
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
});

export const liveSchema = { setup, events: [z.tuple([z.literal('place'), seat, packedCellsSchema])] };

export type LiveSetup = z.infer<typeof setup>;
