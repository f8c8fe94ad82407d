// What each step of the tutorial promises must happen wherever its stamp is put, however it is turned.

import { boundsOf, moved, normalised, orientations, pictureOf } from '@deerwood/shared/life/cells';
import { liveCells } from '@deerwood/shared/life/forest';
import { applyEvent } from '@deerwood/shared/rounds/round';
import { expect, test } from 'vitest';
import { beginStep, landWon, placeAndStart, steps, you } from './steps';

const claims = {
  lone({ round }) {
    expect(liveCells(round.forest)).toEqual([]);
    expect(round.lives[you]).toEqual({ born: 0, lonely: 1, overcrowded: 0 });
  },
  block({ round, cells }) {
    expect(liveCells(round.forest)).toEqual(cells);
    expect(round.lives[you]).toEqual({ born: 0, lonely: 0, overcrowded: 0 });
  },
  glider({ round, cells, won }) {
    const now = liveCells(round.forest);
    expect(normalised(now)).toEqual(normalised(cells));
    expect(Math.abs(boundsOf(now).left - boundsOf(cells).left)).toBe(7);
    expect(won).toBeGreaterThan(10);
  },
  burst: ({ won }) => expect(won).toBeGreaterThanOrEqual(100),
  rival: ({ won }) => expect(won).toBeGreaterThanOrEqual(40),
};

test.each(steps)('the $id step keeps its promise', (step) => {
  const turns = new Map(orientations(step.stamp).map((cells) => [pictureOf(cells), cells]));
  let allowed = 0;
  for (const turn of turns.values()) {
    let round = beginStep(step);
    for (let spot = 0; spot < step.side ** 2; spot++) {
      const cells = moved(turn, spot % step.side, Math.floor(spot / step.side));
      if (!placeAndStart(round, cells)) continue;
      allowed++;
      applyEvent(round, ['step', step.generations]);
      expect(round.phase).toBe('results');
      claims[step.id]({ round, cells, won: landWon(step, round) });
      round = beginStep(step);
    }
  }
  expect(allowed / turns.size).toBeGreaterThanOrEqual(49);
});

test('the forests run for under twenty seconds in all, which leaves most of a minute to place and read', () => {
  expect(steps.reduce((seconds, { generations, speed }) => seconds + generations / speed, 0)).toBeLessThan(
    20,
  );
});
