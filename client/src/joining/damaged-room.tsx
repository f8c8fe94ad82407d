// What the host of a damaged room can still do.
import { t } from '@deerwood/shared/i18n';
import { useGoTo } from '../browser/site';
import { request } from '../sync/api';
import { wordsFor } from '../sync/refusal-text';
import { lastVisit } from '../sync/visits';
import { ConfirmButton } from '../ui/confirm';
import { notify } from '../ui/notices';

/** The server takes only the host's key, which in a friends' room is a player's token. */
export function DeleteDamagedRoom({ code, token }: { code: string; token: string }) {
  const goTo = useGoTo();
  async function remove(): Promise<void> {
    const deleted = await request(`/rooms/${code}`, {
      method: 'DELETE',
      key: token,
      read: async () => {},
    });
    if (!deleted.ok) return notify(wordsFor(deleted.error), 'warning');
    lastVisit.set(null);
    notify(t('The room is deleted.'));
    goTo('/');
  }
  return (
    <ConfirmButton
      kind="danger"
      label={t('Delete this room')}
      warning={t(
        'Its names, results and answers are erased for good. If you still need them, first ask whoever runs the server to restore it from a backup.',
      )}
      onConfirm={remove}
    />
  );
}
