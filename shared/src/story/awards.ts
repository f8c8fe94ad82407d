// A round's awards. Each goes to someone else, and in a class to someone who is not on the podium.

import type { Replay } from '../replay/file';
import type { RoundEvent } from '../rounds/events';
import { weighedAfterGenerations } from '../rounds/live/foresight';
import { type Rank, rankColonies, withPlaces } from '../rounds/ranking';
import { membersOf, playerAt } from '../rounds/round-base';
import { fewestForAPodium } from './captions';
import type { Chronicle } from './chronicle';
import { type WeighedPlacement, weighPlacements } from './placements';
import type { HerdShape } from './shapes';

/** All but a placement are a whole colony's. */
type Feat = { colony: number } & (
  | { kind: 'comeback'; from: number; to: number }
  | { kind: 'placement'; placement: WeighedPlacement }
  | { kind: 'meadows'; count: number }
  /** `herds` counts the colonies in which the shape was seen. */
  | { kind: 'shape'; shape: HerdShape; herds: number }
);

/** `unbeaten` if nobody in the round is known to have done better, and everybody was looked at. */
export type Award = Feat & { unbeaten: boolean };

/** The feats of one kind, and how good each is. */
interface Category {
  feats: { feat: Feat; merit: number }[];
  complete: boolean;
}

/** Every herd leaves these behind: the block, the blinker and the beehive. */
const commonplace = ['xs4_33', 'xp2_7', 'xs6_696'];
/** In cell-generations, for weighing placements: about a hundred in a class of thirty, and all among a few friends. */
const effort = 1.3e8;

/**
 * From a colony's worst place after the first quarter, before which places mean little. Only those who finished are
 * counted, so that nobody climbs because others left.
 */
function comebacks({ round, beats }: Chronicle, finishers: readonly Rank[]): Category {
  const finalPlaces = new Map(finishers.map(({ colony, place }) => [colony.id, place]));
  const worst = new Map<number, number>();
  for (const { generation, ranks } of beats) {
    if (4 * generation < round.forest.generation) continue;
    const staying = ranks.filter(({ colony }) => finalPlaces.has(colony.id));
    for (const { colony, place, tookPart } of withPlaces(staying, (a, b) => a.place - b.place))
      if (tookPart) worst.set(colony.id, Math.max(place, worst.get(colony.id) ?? 0));
  }
  const feats = [...worst].map(([colony, from]) => {
    const to = finalPlaces.get(colony)!;
    return { feat: { kind: 'comeback', colony, from, to } as const, merit: from - to };
  });
  return { feats, complete: true };
}

/** Weighing means playing on without the placement, so of too many, only the most promising are weighed. */
function placements(
  { round, placements: all }: Chronicle,
  events: readonly RoundEvent[],
  canWin: (seat: number) => boolean,
): Category {
  const affordable = Math.ceil(effort / weighedAfterGenerations / round.forest.land.length);
  const complete = all.length <= affordable;
  const chosen = all
    .filter(({ seat }) => complete || canWin(seat))
    .sort((a, b) => b.growth - a.growth)
    .slice(0, affordable);
  const chosenEvents = new Set(chosen.map(({ event }) => event));
  const feats = weighPlacements(events, (_, event) => chosenEvents.has(event)).map((placement) => {
    const { colony } = playerAt(round, placement.seat)!;
    return { feat: { kind: 'placement', colony, placement } as const, merit: placement.gain };
  });
  return { feats, complete };
}

const meadows = ({ meadowsHeld }: Chronicle): Category => ({
  feats: [...meadowsHeld].map(([colony, count]) => ({
    feat: { kind: 'meadows', colony, count },
    merit: count,
  })),
  complete: true,
});

/** The rarest is the one that fewest herds made. Of those, the largest comes first, as it does in `shapes`. */
function rarities({ round }: Chronicle, shapes: readonly HerdShape[]): Category {
  const feats = shapes
    .filter(({ apgcode }) => !commonplace.includes(apgcode))
    .map((shape) => {
      const herds = shapes.filter(({ apgcode }) => apgcode === shape.apgcode).length;
      return { feat: { kind: 'shape', colony: shape.colony, shape, herds } as const, merit: 1 / herds };
    })
    .filter(({ feat }) => feat.herds <= round.colonies.length / 3 || feat.herds === 1);
  return { feats, complete: true };
}

export function awardsOf(replay: Replay, chronicle: Chronicle, shapes: readonly HerdShape[]): Award[] {
  const { round } = chronicle;
  if (replay.voided || round.forest.generation === 0) return [];
  const finishers = rankColonies(round);
  const bots = new Set(replay.players.filter(({ bot }) => bot).map(({ seat }) => seat));

  function canWin(seat: number): boolean {
    const { colony, present } = playerAt(round, seat)!;
    const rank = finishers.find((each) => each.colony.id === colony);
    if (!present || bots.has(seat) || !rank?.tookPart) return false;
    return rank.colony.team !== null || rank.place > 3 || finishers.length < fewestForAPodium;
  }

  /** Who is named: a player or a team. Undefined if it is nobody who can have an award. */
  function winnerOf(feat: Feat): string | undefined {
    const alone = feat.kind === 'placement' ? feat.placement.seat : undefined;
    const seats = alone ? [alone] : membersOf(round, feat.colony).map(({ seat }) => seat);
    return seats.some(canWin) ? seats.join() : undefined;
  }

  const candidates = [
    comebacks(chronicle, finishers),
    placements(chronicle, replay.events, canWin),
    meadows(chronicle),
    rarities(chronicle, shapes),
  ].map(({ feats, complete }): Award[] =>
    feats
      .filter(({ merit }) => merit > 0)
      .sort((a, b) => b.merit - a.merit)
      .map(({ feat, merit }, _, [best]) => ({ ...feat, unbeaten: complete && merit === best!.merit })),
  );

  // Those who did best are served first, so that a runner-up never takes up someone who has a record of their own.
  const awards: (Award | undefined)[] = [];
  const named = new Set<string | undefined>([undefined]);
  for (const onlyUnbeaten of [true, false]) {
    for (const [nth, ranked] of candidates.entries()) {
      awards[nth] ??= ranked.find(
        (award) => (award.unbeaten || !onlyUnbeaten) && !named.has(winnerOf(award)),
      );
      if (awards[nth]) named.add(winnerOf(awards[nth]));
    }
  }
  return awards.filter((award) => !!award);
}
