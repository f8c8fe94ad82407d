// A Blueprint round's setup, and the event that only it has.
import * as z from 'zod/mini';
import { smallestSide } from '../../life/grid';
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
  kind: z.literal('blueprint'),
  rule: ruleSchema,
  speed,
  rules: z.object({
    designTicks: ticks,
    openingTicks: ticks,
    generations,
    plotSide: whole(smallestSide, 32),
    budget: deer,
  }),
});

const plots = z.array(z.object({ seat, centre: position, cells: packedCellsSchema }));

export const blueprintSchema = { setup, events: [z.tuple([z.literal('reveal'), grid, plots])] };

export type BlueprintSetup = z.infer<typeof setup>;
