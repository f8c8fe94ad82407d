// The bounded values from which the schemas of setups and events are built.
import * as z from 'zod/mini';
import { ticksPerSecond } from '../game/time';
import { smallestSide } from '../life/grid';
import { limits } from '../limits';
import { whole } from '../whole';

export const seat = whole(1, limits.seatsEver);
export const colony = whole(1, 255);
export const colour = whole(0, 255);
/** A stored colony may have a colour alone: see `lookOf`. */
export const look = { colour, texture: z.optional(whole(0, 255)), emblem: z.optional(whole(0, 255)) };
export const team = z.nullable(whole(0, limits.teams - 1));
const side = whole(smallestSide, limits.forestSide);
export const ticks = whole(0, limits.countdownSeconds * ticksPerSecond);
export const generations = whole(1, limits.roundGenerations);
export const speed = whole(1, limits.generationsPerSecond);
export const deer = whole(0, limits.cellsPerPlacement);
export const position = z.readonly(z.tuple([whole(0, limits.forestSide), whole(0, limits.forestSide)]));

export const packedCellsSchema = z.array(whole(0, limits.forestSide ** 2));
export const edgesSchema = z.enum(['torus', 'island']);
export const ruleSchema = z.object({ birth: whole(0, 510).check(z.multipleOf(2)), survival: whole(0, 511) });
export const grid = z.object({ width: side, height: side, edges: edgesSchema });

/** Who starts a round. In a solo round each colony has one seat. */
const lineUp = z.array(z.object({ id: colony, ...look, team, seats: z.array(seat) }));

/** Each kind adds every number of its rules, so that an old replay still plays after the defaults are retuned. */
export const anySetup = { number: whole(1, limits.roundsPerRoom), seed: whole(0, 2 ** 32 - 1), lineUp };
