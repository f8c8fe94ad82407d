// A Predict round's setup, and the events that only it has.
import * as z from 'zod/mini';
import { smallestSide } from '../../life/grid';
import { whole } from '../../whole';
import { anySetup, edgesSchema, packedCellsSchema, seat, ticks } from '../schema-parts';

const setup = z.object({
  ...anySetup,
  kind: z.literal('predict'),
  rules: z.object({
    introTicks: ticks,
    questionTicks: ticks,
    answerTicks: ticks,
    questions: whole(1, 20),
    /** Whether a member who does not answer counts as 0 for their team. Without it, they are left out. */
    wholeTeam: z.optional(z.boolean()),
  }),
});

const question = z.object({
  grid: z.object({ width: whole(smallestSide, 16), height: whole(smallestSide, 16), edges: edgesSchema }),
  cells: packedCellsSchema,
  generations: whole(1, 2),
});

export const predictSchema = {
  setup,
  events: [
    z.tuple([z.literal('ask'), question]),
    z.tuple([z.literal('mark'), z.array(z.object({ seat, cells: packedCellsSchema }))]),
  ],
};

export type PredictSetup = z.infer<typeof setup>;
export type PredictQuestion = z.infer<typeof question>;
