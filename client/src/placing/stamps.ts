// The stamps in a player's tray: the game's own, and those that this browser keeps.

import { stampIds } from '@deerwood/shared/game/stamps';
import { t } from '@deerwood/shared/i18n';
import { type Cell, cellsOf } from '@deerwood/shared/life/cells';
import { libraryPattern } from '@deerwood/shared/patterns/library';
import { computed } from '@preact/signals';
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

const stampWords: Record<(typeof stampIds)[number], [name: string, does: string]> = {
  'r-pentomino': [t('R-pentomino'), t('spreads')],
  glider: [t('Glider'), t('travels')],
  'pi-heptomino': [t('Pi'), t('bursts')],
  'lightweight-spaceship': [t('Spaceship'), t('races')],
  acorn: [t('Acorn'), t('grows')],
  block: [t('Block'), t('stays')],
};

const gameStamps = stampIds.map((id): Stamp => {
  const [name, does] = stampWords[id];
  return { name, does, cells: libraryPattern(id).cells };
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
