// The round's reducer. The server, every page, replays and bots all reach their state through it.

import { ticksPerSecond } from '../game/time';
import { forestChecksum } from '../life/checksum';
import { copyForest, type Forest } from '../life/forest';
import { mix, mixText } from '../life/hash';
import { loadForest, type SavedForest, saveForest } from '../life/saved-forest';
import { type BlueprintRound, blueprintReducer } from './blueprint/blueprint-round';
import type { RoundEvent, SetupOf } from './events';
import type { RoundKind } from './kinds';
import { type LiveRound, liveReducer } from './live/live-round';
import { type PredictRound, predictReducer } from './predict/predict-round';
import { type Assessment, applyToBase, type RoundReducer } from './round-base';

interface Rounds {
  live: LiveRound;
  blueprint: BlueprintRound;
  predict: PredictRound;
}

export type RoundOf<Kind extends RoundKind> = Rounds[Kind];
export type Round = RoundOf<RoundKind>;
export type ForestRound = Extract<Round, { forest: Forest }>;

type Reducers = { [Kind in RoundKind]: RoundReducer<SetupOf<Kind>, RoundOf<Kind>> };

const reducers: Reducers = { live: liveReducer, blueprint: blueprintReducer, predict: predictReducer };

/** Takes a round, a setup or a planned round. Use the reducer on that round only. */
export const reducerOf = <Kind extends RoundKind>({
  kind,
}: {
  kind: Kind;
}): RoundReducer<SetupOf<Kind>, RoundOf<Kind>> => reducers[kind];

/**
 * Returns the same object, changed in place, unless a new round began.
 * It trusts that the server accepted this event in this state, and checks nothing again.
 */
export function applyEvent(round: Round | null, event: RoundEvent): Round {
  if (event[0] === 'begin') return reducerOf(event[1]).begin(event[1]);
  if (!round) throw new Error(`"${event[0]}" came before any round began.`);
  applyToBase(round, event);
  reducerOf(round).apply(round, event);
  if (round.phase === 'results') round.paused = false;
  return round;
}

export const scoreOf = (round: Round, colony: number): number => reducerOf(round).scoreOf(round, colony);

export const assess = (round: Round): Assessment => reducerOf(round).assess?.(round) ?? { accuracy: {} };

/** What a player scored themselves. Undefined in a kind of round where only colonies score. */
export function ownScoreOf(round: Round, seat: number): number | undefined {
  const { quiz } = assess(round);
  return quiz && (quiz.seats[seat]?.points ?? 0);
}

export const hasForest = (round: Round): round is ForestRound => 'forest' in round;

/** Whether it has a forest that has run at all. */
export const hasRun = (round: Round): round is ForestRound => generationOf(round) > 0;

export const generationOf = (round: Round | null): number =>
  round && hasForest(round) ? round.forest.generation : 0;

/** What the clock shows: the rest of the countdown, or of the running forest. */
export function secondsLeft(round: Round): number {
  if (round.phase === 'results') return 0;
  if (round.phase === 'running') return Math.ceil((round.length - round.forest.generation) / round.speed);
  return Math.ceil(round.countdown / ticksPerSecond);
}

/** Before this, places change too often to be worth showing. */
const settledGeneration = 40;

export const isSettled = ({ forest }: ForestRound): boolean => forest.generation >= settledGeneration;

/** Half a minute, or the last third of a short round. */
export const finalStretchSeconds = ({ length, speed }: ForestRound): number =>
  Math.min(30, Math.floor(length / speed / 3));

export const isInFinalStretch = (round: Round): boolean =>
  round.phase === 'running' && secondsLeft(round) <= finalStretchSeconds(round);

/** Replay files hold these numbers, so the definition is fixed. */
export function roundChecksum(round: Round): number {
  const scores = round.colonies.flatMap(({ id }) => [id, scoreOf(round, id)]);
  const facts = [round.number, round.countdown, ...scores, ...reducerOf(round).facts(round)];
  return facts.reduce(mix, mixText(hasForest(round) ? forestChecksum(round.forest) : 0, round.phase));
}

/** A round as JSON-safe data. */
export interface SavedRound {
  state: object;
  forest?: SavedForest;
}

/** Copies all but the forest. */
const copyState = (state: object) => JSON.parse(JSON.stringify({ ...state, forest: undefined }));

export function saveRound(round: Round): SavedRound {
  return { state: copyState(round), ...(hasForest(round) && { forest: saveForest(round.forest) }) };
}

export function loadRound({ state, forest }: SavedRound): Round {
  return { ...copyState(state), ...(forest && { forest: loadForest(forest) }) };
}

export function copyRound<R extends Round>(round: R): R {
  return { ...copyState(round), ...(hasForest(round) && { forest: copyForest(round.forest) }) };
}
