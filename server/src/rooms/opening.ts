// A new room's first events.
import type { ServerRefusal } from '@deerwood/shared/protocol/refusals';
import type { OpenRequest } from '@deerwood/shared/protocol/requests';
import { fail, ok, type Result } from '@deerwood/shared/result';
import { playNowBots } from '@deerwood/shared/rounds/bot-levels';
import { addSeat } from '../seats/seating';
import { hashSecret, makeToken } from '../secrets';
import type { TickContext } from '../state/tick-context';

/** Takes a blank state. Returns the host's key: the teacher's, or in a friends' room the token of their seat. */
export function openRoom(
  context: TickContext,
  { mode, level = 'easy', name, look, settings, ownForest, classId }: OpenRequest,
  key = makeToken(context.random),
): Result<string, ServerRefusal> {
  if (ownForest && ownForest.cells.reduce((sum, gap) => sum + gap, 0) >= ownForest.width * ownForest.height) {
    return fail('offForest');
  }
  context.record({
    type: 'opened',
    mode: mode === 'class' ? 'class' : 'friends',
    classId: mode === 'class' ? classId! : null,
    hostKeyHash: hashSecret(key),
    startsItself: mode === 'now',
    settings: {
      ...context.state.settings,
      typedNames: mode !== 'class',
      ...(ownForest && { forest: { kind: 'own' } }),
      ...settings,
    },
    ownForest: ownForest ?? null,
  });
  if (mode === 'class') return ok(key);

  const seat = addSeat(context, { name, look }, { tokenHash: hashSecret(key) });
  if (!seat.ok) return seat;
  if (mode === 'now') for (let i = 0; i < playNowBots; i++) addSeat(context, {}, { bot: level });
  return ok(key);
}
