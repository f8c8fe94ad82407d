// What can happen in a round. Events are tuples because every player is sent every one of them.
// They are stored in journals and replay files, so a tuple may gain items at its end but never change.
import * as z from 'zod/mini';
import { smallestSide } from '../life/grid';
import { limits } from '../limits';
import { whole } from '../whole';
import { ticksPerSecond } from './time';

const seat = whole(1, limits.seatsEver);
const colony = whole(1, 255);
const colour = whole(0, 255);
const team = z.nullable(whole(0, limits.teams - 1));
const side = whole(smallestSide, limits.forestSide);
const ticks = whole(0, limits.countdownSeconds * ticksPerSecond);
const generations = whole(1, limits.roundGenerations);
const speed = whole(1, limits.generationsPerSecond);
const deer = whole(0, limits.cellsPerPlacement);
const position = z.readonly(z.tuple([whole(0, limits.forestSide), whole(0, limits.forestSide)]));

export const packedCellsSchema = z.array(whole(0, limits.forestSide ** 2));
export const edgesSchema = z.enum(['torus', 'island']);
export const ruleSchema = z.object({ birth: whole(0, 510).check(z.multipleOf(2)), survival: whole(0, 511) });
const grid = z.object({ width: side, height: side, edges: edgesSchema });

/** Who starts a round. In a solo round each colony has one seat. */
const lineUp = z.array(z.object({ id: colony, colour, team, seats: z.array(seat) }));
const anySetup = { number: whole(1, limits.roundsPerRoom), seed: whole(0, 2 ** 32 - 1), lineUp };

// A setup holds every number of its rules, so that an old replay still plays after the defaults are retuned.

const liveSetup = z.object({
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

const blueprintSetup = z.object({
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

const predictSetup = z.object({
  ...anySetup,
  kind: z.literal('predict'),
  rules: z.object({ introTicks: ticks, questionTicks: ticks, answerTicks: ticks, questions: whole(1, 20) }),
});

const question = z.object({
  grid: z.object({ width: whole(smallestSide, 16), height: whole(smallestSide, 16), edges: edgesSchema }),
  cells: packedCellsSchema,
  generations: whole(1, 2),
});

const setup = z.discriminatedUnion('kind', [liveSetup, blueprintSetup, predictSetup]);

export const roundEventSchema = z.union([
  z.tuple([z.literal('step'), generations]),
  z.tuple([z.literal('wait'), ticks]),
  z.tuple([z.literal('place'), seat, packedCellsSchema]),
  z.tuple([z.literal('begin'), setup]),
  z.tuple([z.literal('join'), seat, z.object({ id: colony, colour, team })]),
  z.tuple([z.literal('leave'), seat]),
  z.tuple([z.literal('recolour'), colony, colour]),
  z.tuple([z.literal('pause'), z.boolean()]),
  z.tuple([z.literal('speed'), speed]),
  z.tuple([z.literal('extend'), whole(1, limits.countdownSeconds)]),
  z.tuple([z.literal('end')]),
  z.tuple([z.literal('ready'), seat, z.boolean()]),
  z.tuple([
    z.literal('reveal'),
    grid,
    z.array(z.object({ seat, centre: position, cells: packedCellsSchema })),
  ]),
  z.tuple([z.literal('ask'), question]),
  z.tuple([z.literal('mark'), z.array(z.object({ seat, cells: packedCellsSchema }))]),
]);

export type RoundEvent = z.infer<typeof roundEventSchema>;
export type RoundSetup = z.infer<typeof setup>;
export type LiveSetup = z.infer<typeof liveSetup>;
export type BlueprintSetup = z.infer<typeof blueprintSetup>;
export type PredictSetup = z.infer<typeof predictSetup>;
export type Question = z.infer<typeof question>;
