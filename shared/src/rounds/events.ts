// What can happen in a round. Events are tuples because every player is sent every one of them.
// They are stored in journals and replay files, so a tuple may gain items at its end but never change.
import * as z from 'zod/mini';
import { limits } from '../limits';
import { whole } from '../whole';
import { blueprintSchema } from './blueprint/schema';
import type { RoundKind } from './kinds';
import { liveSchema } from './live/schema';
import { predictSchema } from './predict/schema';
import { colony, colour, generations, look, position, seat, speed, team, ticks } from './schema-parts';

const schemas = { live: liveSchema, blueprint: blueprintSchema, predict: predictSchema } satisfies {
  [Kind in RoundKind]: { setup: z.ZodMiniType<{ kind: Kind }> };
};

const setup = z.union(Object.values(schemas).map((schema) => schema.setup));
type KindEventSchema = (typeof schemas)[RoundKind]['events'][number];

export const roundEventSchema = z.union([
  z.tuple([z.literal('step'), generations]),
  z.tuple([z.literal('wait'), ticks]),
  ...Object.values(schemas).flatMap((schema): KindEventSchema[] => schema.events),
  z.tuple([z.literal('begin'), setup]),
  z.tuple([z.literal('join'), seat, z.object({ id: colony, ...look, team, home: z.optional(position) })]),
  z.tuple([z.literal('leave'), seat]),
  // No new round has this one.
  z.tuple([z.literal('recolour'), colony, colour]),
  z.tuple([z.literal('pause'), z.boolean()]),
  z.tuple([z.literal('speed'), speed]),
  z.tuple([z.literal('extend'), whole(1, limits.countdownSeconds), z.optional(generations)]),
  z.tuple([z.literal('end')]),
  z.tuple([z.literal('ready'), seat, z.boolean()]),
]);

export type RoundEvent = z.infer<typeof roundEventSchema>;
/** An event that only one kind of round has. */
export type KindEvent = z.infer<KindEventSchema>;
export type SetupOf<Kind extends RoundKind> = z.infer<(typeof schemas)[Kind]['setup']>;
export type RoundSetup = SetupOf<RoundKind>;
