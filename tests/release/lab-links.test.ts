// Links that the release made open the same forest, which then runs the same way.
import { forestChecksum } from '@deerwood/shared/life/checksum';
import { population } from '@deerwood/shared/life/forest';
import { formatRule } from '@deerwood/shared/life/rule';
import { step } from '@deerwood/shared/life/step';
import { unpackSetUp } from '@deerwood/shared/set-up/link';
import { forestOf } from '@deerwood/shared/set-up/set-up';
import { expect, test } from 'vitest';
import { fixtureJson } from './fixtures';

test.each(fixtureJson('lab-links.json'))('$form', (released) => {
  const setUp = unpackSetUp(released.link.slice('/lab'.length)).value;
  expect(setUp).toMatchObject(released.setUp);
  const forest = forestOf(setUp);
  const opened = {
    rule: formatRule(setUp.rule),
    population: population(forest),
    checksum: forestChecksum(forest),
  };
  for (let i = 0; i < 5; i++) step(forest);
  expect(released).toMatchObject({ ...opened, checksumAfter5: forestChecksum(forest) });
});
