import { expect, test } from 'vitest';
import { bareRoom } from '../../../tests/support/bare-room';
import { replayCover, summaryOf } from './views';

test.each([
  ['class', 'is removed', false],
  ['class', 'leaves', true],
  ['friends', 'is removed', false],
  ['friends', 'leaves', true],
])(
  'in a room of mode %s, whether the typed name of someone who %s is still public: %s',
  (mode, goes, stays) => {
    const room = bareRoom({ mode, typedNames: true });
    const seat = room.join({ name: 'Zqx' });
    room.finishInOrder(seat);
    const { state } = room;
    const isShown = () =>
      [replayCover(state, state.rounds[0], state.rounds[0].result), summaryOf(state), room.view()].map(
        (view) => JSON.stringify(view).includes('Zqx'),
      );
    if (goes === 'leaves') room.player(seat, 'leave');
    else room.host('removeSeat', { seat });
    expect(isShown()).toEqual([stays, stays, stays]);
    room.host('restoreSeat', { seat });
    expect(isShown()).toEqual([true, true, true]);
  },
);
