// What every kind of round has: colonies, players and a countdown.

import { type Look, lookOf } from '../game/looks';
import type { Cell } from '../life/cells';
import type { Fate } from '../life/rule';
import type { KindEvent, RoundEvent, RoundSetup } from './events';

export interface Colony extends Look {
  id: number;
  team: number | null;
  /** Where it began. Whoever joins once the forest is running has no home. */
  home: Cell | null;
}

export interface Player {
  seat: number;
  colony: number;
  /** False once they have left the room. Their deer and land stay. */
  present: boolean;
  /** Has said that their sealed entry is finished. */
  ready: boolean;
  /** Placements, designs or answers that put something in the forest. With none, they have not taken part. */
  placements: number;
}

export interface RoundBase {
  /** Counts the room's rounds, from 1. */
  number: number;
  seed: number;
  paused: boolean;
  /** Ticks left in a phase that is timed by a countdown. */
  countdown: number;
  /** Rises each time players are asked for a new sealed entry. */
  turn: number;
  colonies: Colony[];
  players: Player[];
}

/** By the rule that applied: the cells that a player showed they knew, out of all that the round asked. */
export type Accuracy = Partial<Record<Fate, { right: number; asked: number }>>;

/** What a round shows of what each seat knows. */
export interface Assessment {
  accuracy: Record<number, Accuracy>;
  quiz?: {
    /** Those that have closed, which is fewer than planned if the round was ended early. */
    questions: number;
    outOf: number;
    seats: Record<number, { answered: number; points: number }>;
  };
}

/** The public half of a kind of round: its phases, state and scores. The state is JSON-safe, apart from a `forest`. */
export interface RoundReducer<Setup, Round> {
  /** How a host's list of rounds first offers it. Each kind gives `seconds` its own meaning. */
  usual: { counts: boolean; seconds: number };
  begin: (setup: Setup) => Round;
  /** Called for every event, after `applyToBase`. */
  apply: (round: Round, event: RoundEvent) => void;
  scoreOf: (round: Round, colony: number) => number;
  /** Only for a kind of round that asks questions, where each member of a team has marks of their own. */
  assess?: (round: Round) => Required<Assessment>;
  /** Numbers besides forest and scores on which replicas must agree. Replays hold their checksum. */
  facts: (round: Round) => number[];
  /** Whether a replay file may hold this event here. False for another kind's events. */
  allows: (round: Round, event: KindEvent) => boolean;
  /** Whether the event starts the next of the moments that a replay steps through. */
  beginsMoment: (round: Round, event: RoundEvent) => boolean;
}

const newPlayer = (seat: number, colony: number): Player => ({
  seat,
  colony,
  present: true,
  ready: false,
  placements: 0,
});

export function beginBase({ number, seed, lineUp }: RoundSetup, countdown: number): RoundBase {
  return {
    number,
    seed,
    paused: false,
    countdown,
    turn: 0,
    colonies: lineUp.map((side) => ({ id: side.id, ...lookOf(side), team: side.team, home: null })),
    players: lineUp.flatMap(({ id, seats }) => seats.map((seat) => newPlayer(seat, id))),
  };
}

export const playerAt = (round: RoundBase, seat: number | null): Player | undefined =>
  round.players.find((player) => player.seat === seat);

export const colonyById = (round: RoundBase, id: number | undefined): Colony | undefined =>
  round.colonies.find((colony) => colony.id === id);

export const membersOf = (round: RoundBase, colony: number): Player[] =>
  round.players.filter((player) => player.colony === colony);

/** By colony: the largest team's size over its own. Scaling each member by it gives all teams the same total. */
export function teamFactors(round: RoundBase): Map<number, number> {
  const sizes = new Map<number, number>();
  for (const { colony, present } of round.players)
    if (present) sizes.set(colony, (sizes.get(colony) ?? 0) + 1);
  const largest = Math.max(...sizes.values());
  return new Map([...sizes].map(([colony, size]) => [colony, largest / size]));
}

/** The part of an event's effect that is the same in every kind of round. */
export function applyToBase(round: RoundBase, event: RoundEvent): void {
  switch (event[0]) {
    case 'wait':
      round.countdown = Math.max(0, round.countdown - event[1]);
      break;
    case 'pause':
      round.paused = event[1];
      break;
    case 'join': {
      const [, seat, colony] = event;
      if (!colonyById(round, colony.id)) round.colonies.push({ home: null, ...colony, ...lookOf(colony) });
      const returning = playerAt(round, seat);
      if (returning) Object.assign(returning, { colony: colony.id, present: true, ready: false });
      else round.players.push(newPlayer(seat, colony.id));
      break;
    }
    case 'leave':
      playerAt(round, event[1])!.present = false;
      break;
    case 'ready':
      playerAt(round, event[1])!.ready = event[2];
      break;
    case 'recolour':
      colonyById(round, event[1])!.colour = event[2];
      break;
  }
}
