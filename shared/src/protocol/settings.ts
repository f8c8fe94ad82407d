// What a host can choose for a room.

import * as z from 'zod/mini';
import { startingPatternIds } from '../game/stamps';
import { limits } from '../limits';
import { roundKinds } from '../rounds/kinds';
import { edgesSchema, ruleSchema } from '../rounds/schema-parts';
import { whole } from '../whole';

const plannedRound = z.object({
  kind: z.enum(roundKinds),
  /** Whether its points go to the standings. */
  counts: z.boolean(),
  /** Live: how long the forest runs. Blueprint: the time to design. Predict: the time for each question. */
  seconds: whole(5, 600),
});

export const settingsSchema = z.object({
  /** The rounds in order, those already played included. Past its end, the last is repeated. */
  plan: z.array(plannedRound).check(z.minLength(1), z.maxLength(limits.plannedRounds)),
  speed: whole(1, limits.generationsPerSecond),
  edges: edgesSchema,
  rule: ruleSchema,
  forest: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('empty') }),
    z.object({ kind: z.literal('wild'), percent: whole(1, 100) }),
    z.object({ kind: z.literal('pattern'), id: z.enum(startingPatternIds) }),
    /** The set-up that the room was opened with. */
    z.object({ kind: z.literal('own') }),
  ]),
  scoring: z.enum(['running', 'landAtEnd']),
  meadows: z.boolean(),
  reach: z.boolean(),
  preview: z.boolean(),
  /** 0 for solo. */
  teams: z.union([z.literal(0), whole(2, limits.teams)]),
  typedNames: z.boolean(),
  askRealNames: z.boolean(),
  hideLowRanks: z.boolean(),
  locked: z.boolean(),
  /** Whoever joins waits until the host lets them in. */
  approveJoins: z.boolean(),
  /** Which of the server's addresses the link shows. */
  address: z.nullable(z.string().check(z.maxLength(200), z.regex(/^https?:\/\/\S+$/))),
});

export type Settings = z.infer<typeof settingsSchema>;
export type PlannedRound = z.infer<typeof plannedRound>;
