// What the census calls an object: its common name, or else a description.
import { t } from '../i18n';
import { conway } from '../life/rule';
import { makeApgcode } from '../patterns/apgcode';
import { type LibraryPattern, library, libraryPattern, type PatternId } from '../patterns/library';
import { findCycle } from './isolation';

/** All that an object's name depends on, as data that a worker can send. */
export interface Classification {
  kind: 'still-life' | 'oscillator' | 'spaceship' | 'gun' | 'changing';
  /** Missing for what is still changing. */
  period?: number;
  /** Missing for a gun, and for what is still changing, is huge, or needs the forest's edges. */
  apgcode?: string;
  /** The size of a still life. */
  deer?: number;
  /** It lasts only thanks to a shore, or by reaching round a torus. */
  needsEdges?: boolean;
  /** Which of the library's guns it is. */
  gun?: PatternId;
}

/** What random forests often leave behind, apart from what is in the library. */
const otherNames = {
  xs12_g8o653z11: t('Ship-tie'),
  xs14_g88m952z121: t('Half-bakery'),
  xs8_69ic: t('Mango'),
  xs8_25ak8: t('Long barge'),
  xs6_39c: t('Aircraft carrier'),
  xs8_35ac: t('Long ship'),
  xs14_69bqic: t('Paperclip'),
  xs8_3pm: t('Shillelagh'),
  xs9_31ego: t('Integral sign'),
  xs10_g8o652z01: t('Boat-tie'),
  xs14_g88b96z123: t('Big S'),
  xs9_4aar: t('Hat'),
  xs9_25ako: t('Very long boat'),
  xs8_178k8: t('Tub with tail'),
};

let names: Map<string, string> | undefined;

export function commonName(apgcode: string): string | undefined {
  names ??= new Map([...Object.entries(otherNames), ...library.flatMap(codeAndName)]);
  return names.get(apgcode);
}

function codeAndName(pattern: LibraryPattern): [string, string][] {
  if (pattern.group === 'methuselah' || pattern.group === 'gun') return [];
  const { phases } = findCycle(pattern.cells, conway, 'period' in pattern ? pattern.period : 1)!;
  return [[makeApgcode(phases, pattern.group === 'spaceship'), pattern.name]];
}

export function objectName({ kind, period = 0, apgcode, deer = 0, needsEdges, gun }: Classification): string {
  const common = gun ? libraryPattern(gun).name : apgcode && commonName(apgcode);
  if (common) return common;
  switch (kind) {
    case 'still-life':
      return needsEdges
        ? t('Still life of {deer, plural, one {# deer} other {# deer}} that needs the forest’s edges', {
            deer,
          })
        : t('Still life of {deer, plural, one {# deer} other {# deer}}', { deer });
    case 'oscillator':
      return needsEdges
        ? t('Oscillator of period {period} that needs the forest’s edges', { period })
        : t('Oscillator of period {period}', { period });
    case 'spaceship':
      return t('Spaceship of period {period}', { period });
    case 'gun':
      return t('Gun of period {period}', { period });
    case 'changing':
      return t('Still changing');
  }
}
