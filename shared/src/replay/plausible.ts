// The reducer trusts its events, and anyone can write a file. This keeps out those that would cost it unbounded
// work, or leave a round that cannot be shown. An event about a seat or colony that is not there throws instead.

import { limits } from '../limits';
import type { RoundEvent, RoundSetup } from '../rounds/events';
import { generationOf, type Round, reducerOf } from '../rounds/round';
import { playerAt } from '../rounds/round-base';

const allDiffer = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;

function isPlausibleSetup(setup: RoundSetup): boolean {
  const { lineUp } = setup;
  return (
    lineUp.length > 0 &&
    lineUp.every(({ seats }) => seats.length > 0) &&
    allDiffer(lineUp.map(({ id }) => id)) &&
    allDiffer(lineUp.flatMap(({ seats }) => seats))
  );
}

export function isPlausible(round: Round | null, event: RoundEvent): boolean {
  if (!round) return event[0] === 'begin' && isPlausibleSetup(event[1]);
  switch (event[0]) {
    case 'begin':
      return false;
    case 'step':
      return round.phase !== 'running' || generationOf(round) < limits.roundGenerations;
    case 'join':
      return !playerAt(round, event[1]);
    case 'end':
      return round.phase !== 'results';
    case 'wait':
    case 'leave':
    case 'recolour':
    case 'pause':
    case 'speed':
    case 'extend':
    case 'ready':
      return true;
    default:
      return reducerOf(round).allows(round, event);
  }
}
