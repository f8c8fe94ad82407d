import { expect, test } from 'vitest';
import { createDetail } from './detail';

/** Returns the detail after each run of 15 paints. */
function detailAfter(screenDensity, ...runsMs) {
  const detail = createDetail();
  return runsMs.map((ms) => {
    for (let i = 0; i < 15; i++) detail.notePaint(typeof ms === 'function' ? ms(i) : ms, screenDensity);
    const { eased, mostDensity } = detail.current();
    return `${Math.min(screenDensity, mostDensity)}${eased ? ' eased' : ''}`;
  });
}

test('a slow phone loses easing, then pixels, and never falls below one to a CSS pixel', () => {
  expect(detailAfter(3, 40, 40, 40, 40, 40)).toEqual(['2', '1.5', '1', '1', '1']);
});

test('a step that would change nothing is passed over', () => {
  expect(detailAfter(2, 40, 40)).toEqual(['2', '1.5']);
  expect(detailAfter(1.25, 40, 40)).toEqual(['1.25', '1']);
  expect(detailAfter(1, 40, 40, 40, 1)).toEqual(['1', '1', '1', '1 eased']);
});

test('detail comes back only when there is time to spare', () => {
  expect(detailAfter(3, 40, 40, 7, 7, 1, 1)).toEqual(['2', '1.5', '1.5', '1.5', '2', '3 eased']);
});

test('a device that only just keeps up loses easing, and keeps two pixels to a CSS pixel', () => {
  expect(detailAfter(3, 14, 14)).toEqual(['2', '2']);
  expect(detailAfter(2, 14, 14)).toEqual(['2', '2']);
});

test('a few slow paints cost nothing', () => {
  expect(detailAfter(3, (i) => (i % 3 ? 5 : 500))).toEqual(['3 eased']);
});
