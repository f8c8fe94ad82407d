// /r/CODE/watch: the room as a spectator or a projector sees it.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { RoomGate, withCode } from '../joining/room-gate';
import { hostKeyOf } from '../sync/room-keys';
import { useTitle } from '../ui/page';
import { Projector } from './projector';

export const WatchPage = withCode(({ code }) => {
  useTitle(t('Watching {code}', { code: formatCode(code) }));
  // With the key it gets in however many are watching, and stays when the code is changed.
  const hostKey = hostKeyOf(code);
  return (
    <RoomGate code={code} as="spectator" token={hostKey || undefined}>
      {(link) => <Projector link={link} />}
    </RoomGate>
  );
});
