// What one viewer sends: limited, parsed, and handed to the room.

import { type Intent, intentSchema } from '@deerwood/shared/protocol/intents';
import type { Ack } from '@deerwood/shared/protocol/refusals';
import { fail } from '@deerwood/shared/result';
import type { Clock } from '../clock';
import { accepted } from '../state/tick-context';
import type { Attendance, Viewer } from './attendance';
import type { Broadcast } from './broadcast';

/** The arguments come straight from the network, and can be anything. */
export interface Connection {
  intent(message: unknown, answer: (ack: Ack) => void): void;
  seen(frame: unknown): void;
  resync(): void;
  close(): void;
}

export function createConnection(
  viewer: Viewer,
  room: { attendance: Attendance; broadcast: Broadcast; clock: Clock },
  submit: (intent: Exclude<Intent, { type: 'point' }>, answer: (ack: Ack) => void) => void,
): Connection {
  const { attendance, broadcast, clock } = room;

  function point({ cells, ping }: Extract<Intent, { type: 'point' }>): Ack {
    if (viewer.seat === null) return fail('notSeated');
    const pointer = { seat: viewer.seat, cells, ping };
    if (!viewer.rates.pointerBytes.spend(clock.nowMs(), JSON.stringify(pointer).length))
      return fail('tooFast');
    broadcast.point(pointer);
    return accepted;
  }

  return {
    intent(message, answer) {
      if (!attendance.viewers.has(viewer)) return answer(fail('notSeated'));
      if (!viewer.rates.messages.spend(clock.nowMs())) return answer(fail('tooFast'));
      const { data: intent } = intentSchema.safeParse(message);
      if (!intent) return answer(fail('malformed'));
      return intent.type === 'point' ? answer(point(intent)) : submit(intent, answer);
    },
    seen(frame) {
      if (Number.isSafeInteger(frame)) broadcast.seen(viewer, frame as number);
    },
    resync: () => broadcast.resync(viewer),
    close: () => attendance.depart(viewer),
  };
}
