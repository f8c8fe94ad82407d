// Two hundred seeds of the simulation. `npm run simulate` runs any number.

import { intentSchema } from '@deerwood/shared/protocol/intents';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import { expect, test } from 'vitest';
import { simulate } from './simulate';
import { noFaults } from './world';

test('through any mix of faults, replicas agree and nothing acknowledged is lost', async () => {
  const happened = new Set();
  for (let seed = 1; seed <= 200; seed++) {
    for (const what of Object.keys(await simulate(seed))) happened.add(what);
  }

  // A new intent or event fails here until the simulation has been taught it.
  const everything = [
    ...intentSchema.def.options.map(({ shape }) => `accepted ${shape.type.def.values[0]}`),
    ...roundEventSchema.def.options.map(({ def }) => `event ${def.items[0].def.values[0]}`),
    ...Object.keys(noFaults),
    ...['crash', 'restart', 'secondServer', 'storedSnapshot'],
    ...['joinedByCard', 'savedAtHome', 'handedIn', 'marked', 'merged', 'erased'],
  ];
  // Only rounds that an earlier release stored have that event.
  expect(everything.filter((what) => !happened.has(what))).toEqual(['event recolour']);
}, 900_000);

test('a seed gives the same run every time', async () => {
  expect(await simulate(7)).toEqual(await simulate(7));
});
