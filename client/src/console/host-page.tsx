// /r/CODE/host: the console, or its presenter mode.
import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useLayoutEffect, useState } from 'preact/hooks';
import { stored } from '../browser/storage';
import { Problem } from '../joining/problem';
import { RoomGate } from '../joining/room-gate';
import { withCode } from '../joining/with-code';
import { Projector } from '../projector/projector';
import type { Link } from '../sync/link';
import { roomKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { useTitle } from '../ui/page';
import { Console } from './console';
import { NextButton, PauseButton } from './round-controls';

/** Kept for the tab, so that a refresh does not put the console on the projector. */
const presenting = stored({
  key: 'presenting',
  version: 1,
  initial: false,
  parse: Boolean,
  area: 'sessionStorage',
});

const keyInAddress = (): string | undefined => /^#key=([\w-]+)$/.exec(location.hash)?.[1];

function Hosting({ link }: { link: Link }) {
  if (!presenting.value) return <Console link={link} onPresent={() => presenting.set(true)} />;
  const controls = (
    <>
      <NextButton link={link} />
      <PauseButton link={link} />
      <Button kind="bare" onClick={() => presenting.set(false)}>
        {t('Console')}
      </Button>
    </>
  );
  return <Projector link={link} controls={controls} />;
}

export const HostPage = withCode(({ code }) => {
  useTitle(t('Hosting {code}', { code: formatCode(code) }));
  const key = roomKey(code, 'host');
  // A private link carries the key in its fragment, which no server sees. It leaves the address bar at once.
  const [offered, setOffered] = useState(keyInAddress);
  useLayoutEffect(() => {
    function take(): void {
      if (!keyInAddress()) return;
      setOffered(keyInAddress());
      history.replaceState(null, '', location.pathname);
    }
    take();
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, []);
  const token = offered ?? key.value;
  if (!token) return <Problem code={code} reason="notHost" />;
  return (
    <RoomGate code={code} as="host" token={token} onAdmitted={() => key.set(token)}>
      {(link) => <Hosting link={link} />}
    </RoomGate>
  );
});
