// Friendly names for players, bots and teams. A generated name is stored and sent as its id, which is its English.
import { t } from '../i18n';
import { pick, type Random } from '../life/random';

const moods =
  `Amber Bold Brave Breezy Bright Calm Clever Cosy Daring Dusky Eager Fleet Frosty Gentle Golden Happy
  Jolly Keen Kind Lively Lucky Merry Mighty Misty Mossy Nimble Noble Plucky Quiet Silver Snowy Starry Sunny Swift
  Wild Wise Dewy Rosy Handy Witty`.split(/\s+/);

const plants =
  `Acorn Alder Aspen Birch Bracken Bramble Cedar Clover Elm Fern Hazel Heather Holly Ivy Juniper Larch
  Laurel Maple Moss Oak Pine Poppy Reed Rowan Sage Sorrel Spruce Thistle Willow Yew Beech Daisy Lily Iris
  Olive Basil Lotus Tulip Cherry Lilac`.split(/\s+/);

/** It has none of the `takenWords` while others are left, which is for forty names. */
export function generateName(random: Random, takenWords: readonly string[] = []): string {
  function wordFrom(words: string[]): string {
    const free = words.filter((word) => !takenWords.includes(word));
    return pick(random, free.length > 0 ? free : words);
  }
  return `${wordFrom(moods)} ${wordFrom(plants)}`;
}

export const wordsOfGenerated = (names: readonly string[]): string[] =>
  names.filter(isGeneratedName).flatMap((name) => name.split(' '));

export const sharesWord = (name: string, takenWords: readonly string[]): boolean =>
  wordsOfGenerated([name]).some((word) => takenWords.includes(word));

export function isGeneratedName(name: string): boolean {
  const [mood = '', plant = '', ...rest] = name.split(' ');
  return moods.includes(mood) && plants.includes(plant) && rest.length === 0;
}

/** Returns a generated name in the reader's language, and any other as it is. */
export function shownName(name: string): string {
  if (!isGeneratedName(name)) return name;
  const [mood, plant] = name.split(' ') as [string, string];
  return t(
    '{mood, select, Amber {Amber} Bold {Bold} Brave {Brave} Breezy {Breezy} Bright {Bright} Calm {Calm} Clever {Clever} Cosy {Cosy} Daring {Daring} Dusky {Dusky} Eager {Eager} Fleet {Fleet} Frosty {Frosty} Gentle {Gentle} Golden {Golden} Happy {Happy} Jolly {Jolly} Keen {Keen} Kind {Kind} Lively {Lively} Lucky {Lucky} Merry {Merry} Mighty {Mighty} Misty {Misty} Mossy {Mossy} Nimble {Nimble} Noble {Noble} Plucky {Plucky} Quiet {Quiet} Silver {Silver} Snowy {Snowy} Starry {Starry} Sunny {Sunny} Swift {Swift} Wild {Wild} Wise {Wise} Dewy {Dewy} Rosy {Rosy} Handy {Handy} Witty {Witty} other {}} {plant, select, Acorn {Acorn} Alder {Alder} Aspen {Aspen} Birch {Birch} Bracken {Bracken} Bramble {Bramble} Cedar {Cedar} Clover {Clover} Elm {Elm} Fern {Fern} Hazel {Hazel} Heather {Heather} Holly {Holly} Ivy {Ivy} Juniper {Juniper} Larch {Larch} Laurel {Laurel} Maple {Maple} Moss {Moss} Oak {Oak} Pine {Pine} Poppy {Poppy} Reed {Reed} Rowan {Rowan} Sage {Sage} Sorrel {Sorrel} Spruce {Spruce} Thistle {Thistle} Willow {Willow} Yew {Yew} Beech {Beech} Daisy {Daisy} Lily {Lily} Iris {Iris} Olive {Olive} Basil {Basil} Lotus {Lotus} Tulip {Tulip} Cherry {Cherry} Lilac {Lilac} other {}}',
    { mood, plant },
  );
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
