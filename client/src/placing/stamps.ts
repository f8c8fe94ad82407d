// The stamps in a player's tray: the game's own, and those that this browser keeps.

import { stampIds } from '@deerwood/shared/game/stamps';
import { t } from '@deerwood/shared/i18n';
import { type Cell, cellsOf } from '@deerwood/shared/life/cells';
import { computed, signal } from '@preact/signals';
import { stored } from '../browser/storage';

export interface Stamp {
  name: string;
  /** A word on what it does. */
  does: string;
  cells: readonly Cell[];
  own?: OwnStamp;
}

export interface OwnStamp {
  name: string;
  picture: string;
}

export const ownStamps = stored<OwnStamp[]>({
  key: 'stamps',
  version: 1,
  initial: [],
  parse: (value) =>
    Array.isArray(value)
      ? value.filter((each) => typeof each?.name === 'string' && typeof each.picture === 'string')
      : undefined,
});

export const isSameStamp = (one: OwnStamp, other: OwnStamp | undefined) =>
  one.name === other?.name && one.picture === other.picture;

/** Returns a function that puts it back in its place. */
export function deleteStamp(stamp: OwnStamp): () => void {
  const place = ownStamps.peek().findIndex((own) => isSameStamp(own, stamp));
  ownStamps.update((latest) => latest.filter((own) => !isSameStamp(own, stamp)));
  return () => {
    ownStamps.update((latest) => [...latest.slice(0, place), stamp, ...latest.slice(place)]);
    lastKept.value = { ...stamp };
  };
}

/** The stamp that this tab has just made or restored, which the hand then picks up. */
export const lastKept = signal<OwnStamp>();

export interface NewStamp {
  /** A draft's shape. Without one, the player pastes a pattern. */
  cells?: Cell[];
  /** The most deer that the player can ever have ready. */
  cap: number;
  pasted?: string;
  name?: string;
}

/** What is in the dialog for a new stamp, while that is open. */
export const newStamp = stored<NewStamp | null>({
  key: 'newStamp',
  version: 1,
  initial: null,
  parse: (value) => (typeof (value as NewStamp).cap === 'number' ? (value as NewStamp) : undefined),
  area: 'sessionStorage',
});

/** The pictures repeat the library's, which is too large for the first script. */
const gameStampsById: Record<(typeof stampIds)[number], [name: string, does: string, picture: string]> = {
  'r-pentomino': [t('R-pentomino'), t('spreads'), '.OO OO. .O.'],
  glider: [t('Glider'), t('travels'), '.O. ..O OOO'],
  'pi-heptomino': [t('Pi'), t('bursts'), 'OOO O.O O.O'],
  'lightweight-spaceship': [t('Spaceship'), t('races'), 'O..O. ....O O...O .OOOO'],
  acorn: [t('Acorn'), t('grows'), '.O..... ...O... OO..OOO'],
  block: [t('Block'), t('stays'), 'OO OO'],
};

const gameStamps = stampIds.map((id): Stamp => {
  const [name, does, picture] = gameStampsById[id];
  return { name, does, cells: cellsOf(picture) };
});

export const stamps = computed((): Stamp[] => [
  ...gameStamps,
  ...ownStamps.value.map((own) => ({
    name: own.name,
    does: t('yours'),
    cells: cellsOf(own.picture),
    own,
  })),
]);
