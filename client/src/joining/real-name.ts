// A student's real name while it is being typed. It outlives a round's start and a refresh, but not the tab.
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import { stored } from '../browser/storage';
import { wordsFor } from '../sync/refusal-text';

export const typedRealName = stored({
  key: 'typedRealName',
  version: 1,
  initial: '',
  parse: String,
  area: 'sessionStorage',
});

/** The server has one code for both names, and reads the real name first. */
export function isAboutRealName(refusal: ServerRefusal, realName: string): boolean {
  if (refusal === 'nameEmpty') return !/[\p{L}\p{N}]/u.test(realName);
  const tooLong = [...realName.trim().normalize()].length > limits.realNameCharacters;
  return tooLong && (refusal === 'nameTooLong' || refusal === 'malformed');
}

export const wordsForRealName = (refusal: ServerRefusal): string =>
  refusal === 'nameTooLong' || refusal === 'malformed'
    ? t('That is too long. A real name can have {most, plural, one {# character} other {# characters}}.', {
        most: limits.realNameCharacters,
      })
    : wordsFor(refusal);
