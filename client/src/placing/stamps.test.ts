import { stampIds } from '@deerwood/shared/game/stamps';
import { libraryPattern } from '@deerwood/shared/patterns/library';
import { expect, test } from 'vitest';
import { stamps } from './stamps';

test('the tray holds the library’s own shapes', () => {
  expect(stamps.value.map(({ cells }) => cells)).toEqual(stampIds.map((id) => libraryPattern(id).cells));
});
