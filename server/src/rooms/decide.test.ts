import { intentSchema } from '@deerwood/shared/protocol/intents';
import { roundEventSchema } from '@deerwood/shared/rounds/events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { acceptedBy } from '../../../tests/support/arbitrary-from-schema';
import { bareRoom, plan } from '../../../tests/support/bare-room';
import { isRoundEvent } from '../state/events';
import { restore } from '../state/restore';
import { saveState } from '../state/room-state';
import { summaryOf } from './views';

const intents = acceptedBy(intentSchema)
  .filter(({ type }) => !['point', 'answer', 'deleteRoom'].includes(type))
  .map(({ at: _, ...intent }) => (intent.type === 'newCode' ? { ...intent, code: 'BCDEFG' } : intent));
const moves = fc.oneof(
  { weight: 4, arbitrary: intents },
  fc.constantFrom({ type: 'start' }, { type: 'close' }),
);

test('no series of well-formed intents breaks a room, and one that is refused leaves no trace', () => {
  const kinds = fc.constantFrom('live', 'blueprint', 'predict');
  fc.assert(
    fc.property(kinds, fc.array(moves, { minLength: 40, maxLength: 80 }), (kind, series) => {
      // The host of a friends' room is a player too, so every intent is theirs to send.
      const room = bareRoom({ mode: 'friends', students: 2, plan: plan(kind) });
      const { state, journal } = room;
      for (const intent of series) {
        const recorded = journal.length;
        const [host] = Object.entries(room.tokens).find(
          ([, token]) => room.actorFor(token).tokenHash === state.hostKeyHash,
        );
        const answer = room.player(host, intent.type, intent);
        if (/^[a-z]{3}/.test(answer)) expect(journal.slice(recorded)).toEqual([]);
        room.tick();
        const views = [room.view(), room.seenBy(room.key), summaryOf(state), room.report()];
        expect(JSON.stringify(views)).not.toContain(state.hostKeyHash);
      }
      expect(
        journal.filter((event) => isRoundEvent(event) && !roundEventSchema.safeParse(event).success),
      ).toEqual([]);
      expect(saveState(restore(state.id, { snapshot: null, batches: [JSON.stringify(journal)] }))).toBe(
        saveState(state),
      );
    }),
    { numRuns: 150 },
  );
});
