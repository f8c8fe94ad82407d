// Whether the server can carry another room. It counts what the rooms will cost once they play, not only what they
// cost now: a lobby costs next to nothing, and every class in one may start within the same minute.

import { forestSizeFor } from '@deerwood/shared/game/homes';
import { isConway } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { generationOf } from '@deerwood/shared/rounds/round';
import type { Clock } from '../clock';
import { presentSeats, roundInPlay } from '../state/room-state';
import type { Room } from './room';

export interface Capacity {
  /** No new room opens while people are playing in this many. */
  mostRooms: number;
  /** How busy the server has been in the last few seconds, from 0 to 1. */
  load?: () => number;
  /** No new room opens if the server is, or is going to be, busier than this. */
  mostLoad?: number;
}

/** Shares of one core, from the benchmarks in docs/developers/performance.md. */
const costs = { player: 0.0003, bot: 0.001, conwayCellStep: 1.5e-9, otherCellStep: 8e-9 };
const usualClassSize = 30;
/** How long the rest of a class is expected for, once it has begun to come in. */
const arrivalMs = 180_000;
/** How long a round must have run before the load shows all of it. */
const settlingSeconds = 6;

function costOf({ state }: Room, players: number): number {
  const { rule, speed, forest } = state.settings;
  const bots = presentSeats(state).filter(({ bot }) => bot).length;
  const usual = forestSizeFor(players + bots);
  const own = forest.kind === 'own' ? state.ownForest : null;
  const cells = Math.max(usual.width, own?.width ?? 0) * Math.max(usual.height, own?.height ?? 0);
  const cellStep = isConway(rule) ? costs.conwayCellStep : costs.otherCellStep;
  return players * costs.player + bots * costs.bot + cells * speed * cellStep;
}

const playersIn = ({ attendance }: Room): number => attendance.connectedSeats.size;
const isRunning = ({ state }: Room): boolean =>
  roundInPlay(state)?.phase === 'running' && !state.round!.paused;

/** One visitor who only waits or watches does not make a room busy. */
const isInUse = (room: Room): boolean =>
  playersIn(room) > (roundInPlay(room.state) || room.state.lesson ? 0 : 1);

const hasOnlySpectators = ({ attendance }: Room): boolean =>
  [...attendance.viewers].every(({ role }) => role === 'spectator');

export class Admission {
  private readonly arrivals = new WeakMap<Room, { joins: number; untilMs: number }>();
  private readonly clock: Clock;
  private readonly capacity: Capacity;
  private readonly awake: ReadonlyMap<string, Room>;

  constructor(clock: Clock, capacity: Capacity, awake: ReadonlyMap<string, Room>) {
    this.clock = clock;
    this.capacity = capacity;
    this.awake = awake;
  }

  mayOpen(): boolean {
    return [...this.awake.values()].filter(isInUse).length < this.capacity.mostRooms && this.hasTimeToSpare();
  }

  /** A class is let in as a whole: once its first students are in, nobody else in it is refused. */
  mayJoin(room: Room): boolean {
    if (room.state.mode !== 'class' || this.isArriving(room) || playersIn(room) > 1) return true;
    if (!this.hasTimeToSpare()) return false;
    const joins = (this.arrivals.get(room)?.joins ?? 0) + 1;
    this.arrivals.set(room, { joins, untilMs: this.clock.nowMs() + arrivalMs });
    return true;
  }

  /** Whether someone without a key or a seat may wake a room only to watch it. */
  mayWatch(): boolean {
    return this.idleRooms().length < limits.idleRooms && !this.isBusyNow();
  }

  /** Makes space for one more idle room by putting others to sleep, and first those with only spectators. */
  trim(): void {
    if (this.awake.size < limits.idleRooms) return;
    const idle = this.idleRooms().sort((a, b) => Number(hasOnlySpectators(b)) - Number(hasOnlySpectators(a)));
    for (const room of idle.slice(0, 1 - limits.idleRooms)) void room.close();
  }

  private idleRooms(): Room[] {
    return [...this.awake.values()].filter(
      (room) => !room.isClosing && !isInUse(room) && !this.isArriving(room),
    );
  }

  private isBusyNow(): boolean {
    const { load = () => 0, mostLoad = 1 } = this.capacity;
    return load() > mostLoad;
  }

  private isArriving(room: Room): boolean {
    const { joins = 0, untilMs = 0 } = this.arrivals.get(room) ?? {};
    return joins > 1 && this.clock.nowMs() < untilMs;
  }

  /** A forest that runs for spectators alone gives way to a room that is wanted. */
  private hasTimeToSpare(): boolean {
    const { load = () => 0, mostLoad = 1 } = this.capacity;
    const rooms = [...this.awake.values()];
    const expected = rooms.reduce((sum, room) => sum + this.costToCome(room), load());
    if (Math.min(1, expected) <= mostLoad) return true;
    const unplayed = rooms.filter((room) => isRunning(room) && hasOnlySpectators(room));
    for (const room of unplayed) void room.close();
    return unplayed.reduce((left, room) => left - costOf(room, 0), expected) <= mostLoad;
  }

  /** The part of a room's cost that the load does not show yet. */
  private costToCome(room: Room): number {
    const { round, settings } = room.state;
    if (isRunning(room) && generationOf(round) >= settlingSeconds * settings.speed) return 0;
    if (this.isArriving(room)) return costOf(room, Math.max(usualClassSize, playersIn(room)));
    return isInUse(room) ? costOf(room, playersIn(room)) : 0;
  }
}
