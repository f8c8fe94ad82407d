// /r/CODE/watch: the room as a spectator or a projector sees it.
import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { RoomGate } from '../joining/room-gate';
import { withCode } from '../joining/with-code';
import { useTitle } from '../ui/page';
import { Projector } from './projector';

export const WatchPage = withCode(({ code }) => {
  useTitle(t('Watching {code}', { code: formatCode(code) }));
  return (
    <RoomGate code={code} as="spectator">
      {(link) => <Projector link={link} />}
    </RoomGate>
  );
});
