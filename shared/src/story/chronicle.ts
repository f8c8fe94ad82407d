// The facts of a finished round that its final state does not hold, gathered by playing it once. Tips and awards
// are worked out from them.

import { unpackCells } from '../game/packed-cells';
import type { Cell } from '../life/cells';
import { type Forest, landAt } from '../life/forest';
import { wild } from '../life/ledger';
import { inSingleSteps } from '../replay/playhead';
import type { RoundEvent } from '../rounds/events';
import { weighedAfterGenerations } from '../rounds/live/foresight';
import type { LiveRound } from '../rounds/live/live-round';
import { cellsOfPatch, meadowsOf } from '../rounds/live/meadows';
import { exactSupplyOf } from '../rounds/live/supply';
import { type Rank, rankColonies, soleLeader } from '../rounds/ranking';
import { applyEvent, type ForestRound } from '../rounds/round';
import { playerAt, teamFactors } from '../rounds/round-base';
import { isBeat } from './captions';

export interface Lead {
  colony: number;
  /** Of running, since the start. */
  seconds: number;
}

interface NotedPlacement {
  event: RoundEvent;
  seat: number;
  deer: number;
  /** Whether most of the ground around it was nobody's. */
  inTheOpen: boolean;
  /** The land that its colony gained around it afterwards, whatever the cause. */
  growth: number;
}

export interface Chronicle {
  /** As it ended. */
  round: ForestRound;
  /** How long the forest ran. */
  seconds: number;
  /** The first to lead, and each who took over. */
  leads: Lead[];
  /** The ranking at each beat. */
  beats: { generation: number; ranks: Rank[] }[];
  /** Of a Live round, in order. */
  placements: NotedPlacement[];
  /** By seat: the deer that it would have earned if its supply had not been full. */
  overflow: Map<number, number>;
  /** By seat, for those who came once the forest was running: how long it had run. */
  lateSeconds: Map<number, number>;
  /** By colony: how many different meadows it held. */
  meadowsHeld: Map<number, number>;
}

const radii = { openGround: 6, growth: 10 };

const landAround = (forest: Forest, centre: Cell, radius: number): number[] =>
  cellsOfPatch(forest, { centre, radius }).map((cell) => landAt(forest, ...cell));

const ownAround = (forest: Forest, centre: Cell, colony: number): number =>
  landAround(forest, centre, radii.growth).filter((owner) => owner === colony).length;

function addTo(totals: Map<number, number>, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** Call just before a generation is run. */
function noteOverflow(round: LiveRound, overflow: Chronicle['overflow']): void {
  if ((round.forest.generation + 1) % round.rules.supplyEvery !== 0) return;
  const factors = teamFactors(round);
  for (const { seat, colony } of round.players.filter(({ present }) => present)) {
    const earned = factors.get(colony)!;
    const room = Math.max(0, round.rules.supplyCap * earned - exactSupplyOf(round, seat));
    addTo(overflow, seat, Math.max(0, earned - room));
  }
}

/** Pre: the events are those of one whole round that has a forest. */
export function chronicleOf([first, ...rest]: readonly RoundEvent[]): Chronicle {
  const round = applyEvent(null, first!) as ForestRound;
  const chronicle: Chronicle = {
    round,
    seconds: 0,
    leads: [],
    beats: [],
    placements: [],
    overflow: new Map(),
    lateSeconds: new Map(),
    meadowsHeld: new Map(),
  };
  const growing: { placement: NotedPlacement; centre: Cell; colony: number; until: number }[] = [];
  const holdings = new Set<string>();

  function notePlacement(event: RoundEvent, seat: number, cells: Cell[]): void {
    const { forest } = round;
    const [centre, { colony }] = [cells[cells.length >> 1]!, playerAt(round, seat)!];
    const ground = landAround(forest, centre, radii.openGround);
    const inTheOpen = 2 * ground.filter((owner) => owner === wild).length > ground.length;
    const growth = -ownAround(forest, centre, colony);
    const placement = { event, seat, deer: cells.length, inTheOpen, growth };
    chronicle.placements.push(placement);
    growing.push({ placement, centre, colony, until: forest.generation + weighedAfterGenerations });
  }

  function noteGrowth(upTo: number): void {
    while (growing[0] && growing[0].until <= upTo) {
      const { placement, centre, colony } = growing.shift()!;
      placement.growth += ownAround(round.forest, centre, colony);
    }
  }

  function noteRanks(): void {
    const [ranks, { generation }] = [rankColonies(round), round.forest];
    chronicle.beats.push({ generation, ranks });
    const colony = soleLeader(ranks);
    if (colony !== undefined && colony !== chronicle.leads.at(-1)?.colony)
      chronicle.leads.push({ colony, seconds: chronicle.seconds });
  }

  function noteMeadows(live: LiveRound): void {
    for (const [nth, { holder }] of meadowsOf(live).entries()) {
      const holding = `${holder} ${live.meadows!.bloomedAt} ${nth}`;
      if (holder !== wild && !holdings.has(holding)) addTo(chronicle.meadowsHeld, holder, 1);
      holdings.add(holding);
    }
  }

  for (const event of inSingleSteps(rest)) {
    const running = round.phase === 'running';
    const steps = running && event[0] === 'step';
    if (event[0] === 'place') notePlacement(event, event[1], unpackCells(event[2], round.forest.width));
    if (event[0] === 'join' && running && !playerAt(round, event[1]))
      chronicle.lateSeconds.set(event[1], chronicle.seconds);
    if (steps && round.kind === 'live') noteOverflow(round, chronicle.overflow);
    applyEvent(round, event);
    if (steps) {
      chronicle.seconds += 1 / round.speed;
      noteGrowth(round.forest.generation);
      if (round.kind === 'live') noteMeadows(round);
    }
    if ((steps && isBeat(round)) || (running && round.phase === 'results')) noteRanks();
  }
  noteGrowth(Infinity);
  return chronicle;
}
