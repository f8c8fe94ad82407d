// A forest that runs for a set number of generations: the part that Live and Blueprint rounds share.

import { ticksPerSecond } from '../game/time';
import type { Forest } from '../life/forest';
import { step } from '../life/step';
import type { RoundEvent } from './events';
import type { RoundBase } from './round-base';

export interface Lives {
  born: number;
  lonely: number;
  overcrowded: number;
}

export interface Contest extends RoundBase {
  /** Only a Blueprint round has a design phase. */
  phase: 'design' | 'opening' | 'running' | 'results';
  forest: Forest;
  /** Generations a second. */
  speed: number;
  /** The speed at which it began, by which its length in seconds was turned into generations. */
  plannedSpeed: number;
  /** The generation at which it ends. */
  length: number;
  /** For the graph. `land` is in the order of `colonies`, and shorter where some joined later. */
  history: { generation: number; land: number[] }[];
  sampleEvery: number;
  /** By colony, over the whole round. */
  lives: Record<number, Lives>;
}

/** Enough points for a smooth graph, and few enough to keep a snapshot small. */
const samplesPerRound = 60;

export function beginContest(forest: Forest, speed: number, length: number) {
  const sampleEvery = Math.ceil(length / samplesPerRound);
  return {
    forest,
    speed,
    plannedSpeed: speed,
    length,
    sampleEvery,
    history: [],
    lives: {},
  } satisfies Partial<Contest>;
}

export function sampleLand(round: Contest): void {
  const { generation, ledger } = round.forest;
  if (round.history.at(-1)?.generation === generation) round.history.pop();
  round.history.push({ generation, land: round.colonies.map(({ id }) => ledger.land[id]!) });
  if (round.history.length > 2 * samplesPerRound) {
    // Time was added: thin the samples out, so that their number stays bounded.
    round.sampleEvery *= 2;
    round.history = round.history.filter((_, i) => i % 2 === 0);
  }
}

function countLives({ colonies, lives, forest: { ledger } }: Contest): void {
  for (const { id } of colonies) {
    lives[id] ??= { born: 0, lonely: 0, overcrowded: 0 };
    lives[id].born += ledger.born[id]!;
    lives[id].lonely += ledger.lonely[id]!;
    lives[id].overcrowded += ledger.overcrowded[id]!;
  }
}

function finish(round: Contest): void {
  round.phase = 'results';
  sampleLand(round);
}

export function applyToContest(round: Contest, event: RoundEvent, afterGeneration?: () => void): void {
  switch (event[0]) {
    case 'wait':
      if (round.phase === 'opening' && round.countdown === 0) round.phase = 'running';
      break;
    case 'step':
      for (let i = 0; i < event[1] && round.phase === 'running'; i++) {
        step(round.forest);
        countLives(round);
        afterGeneration?.();
        if (round.forest.generation % round.sampleEvery === 0) sampleLand(round);
        if (round.forest.generation >= round.length) finish(round);
      }
      break;
    case 'speed':
      round.speed = event[1];
      break;
    case 'extend':
      if (round.phase === 'running') round.length += event[2] ?? event[1] * round.speed;
      else round.countdown += event[1] * ticksPerSecond;
      break;
    case 'end':
      finish(round);
      break;
  }
}

/** In a replay of a forest, each generation is a moment. */
export const beginsGeneration = ({ phase }: Contest, [name]: RoundEvent): boolean =>
  name === 'step' && phase === 'running';
