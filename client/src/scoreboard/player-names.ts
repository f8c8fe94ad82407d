// Puts names to a round's colonies and ranks. A round itself knows only numbers.
import { colonyName } from '@deerwood/shared/game/names';
import { leadersAmong, type Rank, rankColonies } from '@deerwood/shared/rounds/ranking';
import { hasForest, type Round } from '@deerwood/shared/rounds/round';
import { type Colony, colonyById, membersOf, playerAt } from '@deerwood/shared/rounds/round-base';
import type { Link } from '../sync/link';
import { nameInRoom } from '../sync/shown-room';

/** Who is who, and who is looking. */
export interface PlayerNames {
  nameOf(seat: number): string;
  isBot(seat: number): boolean;
  /** Who is in the room now. Undefined for a replay, which ranks everyone who played. */
  seated?: ReadonlySet<number>;
  /** The viewer's seat. */
  seat: number | null;
  hideLowRanks: boolean;
}

export function playerNamesOf(link: Link): PlayerNames {
  const { seats, formerNames, settings } = link.room.value;
  const byId = new Map(seats.map((seat) => [seat.id, seat]));
  return {
    nameOf: (seat) => byId.get(seat)?.name ?? nameInRoom(link.room.peek(), seat, formerNames[seat] ?? ''),
    isBot: (seat) => Boolean(byId.get(seat)?.bot),
    seated: new Set(byId.keys()),
    seat: link.you.value.seat,
    hideLowRanks: settings.hideLowRanks,
  };
}

export const nameOfColony = (round: Round, colony: Colony, names: PlayerNames): string =>
  colonyName(round, colony, names.nameOf);

/** For a message about a colony. A team's name is a plural. */
export type Subject = { name: string; side: 'player' | 'team' };

export function subjectOf(round: Round, id: number, names: PlayerNames): Subject {
  const colony = colonyById(round, id)!;
  return { name: nameOfColony(round, colony, names), side: colony.team === null ? 'player' : 'team' };
}

export interface NamedRank extends Rank {
  name: string;
  bot: boolean;
  yours: boolean;
  /** Of the forest, from 0 to 1. Undefined in a round without one. */
  share: number | undefined;
}

/** A finished round is never rewritten, so a player who has gone since is left out here, and leaves a gap. */
const isInRoom = (round: Round, { id, team }: Colony, { seated }: PlayerNames): boolean =>
  !seated || team !== null || membersOf(round, id).some(({ seat }) => seated.has(seat));

/** The best `most` colonies, or fewer if low ranks are hidden. The viewer's own is always among them. */
export function visibleRanks(round: Round, names: PlayerNames, most = Infinity): NamedRank[] {
  const viewer = playerAt(round, names.seat);
  const yours = viewer?.present ? viewer.colony : undefined;
  const all = rankColonies(round);
  const leaders = names.hideLowRanks ? leadersAmong(all, ({ scored }) => scored) : all;
  const ranks = all.filter(({ colony }) => isInRoom(round, colony, names));
  const yourIndex = ranks.findIndex(({ colony }) => colony.id === yours);
  const count = yourIndex >= most ? most - 1 : most;
  return ranks
    .filter((rank, i) => (i < count && leaders.includes(rank)) || i === yourIndex)
    .map((rank) => ({
      ...rank,
      name: nameOfColony(round, rank.colony, names),
      bot: membersOf(round, rank.colony.id).every(({ seat }) => names.isBot(seat)),
      yours: rank.colony.id === yours,
      share: hasForest(round) ? rank.land / round.forest.land.length : undefined,
    }));
}
