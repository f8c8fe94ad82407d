// Friendly names for players, bots and teams.
import { t } from '../i18n';
import { pick, type Random } from '../life/random';

const moods =
  `Amber Bold Brave Breezy Bright Calm Clever Cosy Daring Dusky Eager Fleet Frosty Gentle Golden Happy
  Jolly Keen Kind Lively Lucky Merry Mighty Misty Mossy Nimble Noble Plucky Quiet Silver Snowy Starry Sunny Swift
  Wild Wise`.split(/\s+/);

const plants =
  `Acorn Alder Aspen Birch Bracken Bramble Cedar Clover Elm Fern Hazel Heather Holly Ivy Juniper Larch
  Laurel Maple Moss Oak Pine Poppy Reed Rowan Sage Sorrel Spruce Thistle Willow Yew`.split(/\s+/);

export const generateName = (random: Random): string => `${pick(random, moods)} ${pick(random, plants)}`;

export function isGeneratedName(name: string): boolean {
  const [mood = '', plant = '', ...rest] = name.split(' ');
  return moods.includes(mood) && plants.includes(plant) && rest.length === 0;
}

const teams = [
  t('Foxes'),
  t('Otters'),
  t('Badgers'),
  t('Owls'),
  t('Hares'),
  t('Wolves'),
  t('Robins'),
  t('Lynxes'),
];

/** Teams are numbered 0 to 7. */
export const teamName = (team: number): string => teams[team]!;

/** A colony is called after its team, or else after its one player. */
export function colonyName(
  round: { players: readonly { seat: number; colony: number }[] },
  colony: { id: number; team: number | null },
  nameOfSeat: (seat: number) => string,
): string {
  if (colony.team !== null) return teamName(colony.team);
  return nameOfSeat(round.players.find((player) => player.colony === colony.id)!.seat);
}
