// /r/CODE/host: the console, or its presenter mode.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useLayoutEffect, useState } from 'preact/hooks';
import { stored } from '../browser/storage';
import { Problem } from '../joining/problem';
import { RoomGate, withCode } from '../joining/room-gate';
import { Projector } from '../projector/projector';
import type { Link } from '../sync/link';
import { hostKeyOf, noteHosting, teacherKey } from '../sync/room-keys';
import { Button } from '../ui/button';
import { useTitle } from '../ui/page';
import { useServerDate } from './admission';
import { Console } from './console';
import { useIgnoreHeldEnter } from './host-intents';
import { NextButton, PauseButton, RoundGuard } from './round-controls';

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
  const serverDateMs = useServerDate(link);
  useIgnoreHeldEnter();
  if (!presenting.value)
    return <Console link={link} serverDateMs={serverDateMs} onPresent={() => presenting.set(true)} />;
  const waiting = link.you.value.console?.waiting.length ?? 0;
  const controls = (
    <>
      <RoundGuard link={link}>
        <NextButton link={link} />
        <PauseButton link={link} />
      </RoundGuard>
      <Button kind={waiting > 0 ? 'quiet' : 'bare'} onClick={() => presenting.set(false)}>
        {t('{waiting, plural, =0 {Console} other {Console (# waiting)}}', { waiting })}
      </Button>
    </>
  );
  return <Projector link={link} controls={controls} />;
}

export const HostPage = withCode(({ code }) => {
  useTitle(t('Hosting {code}', { code: formatCode(code) }));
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
  const token = offered ?? (hostKeyOf(code) || teacherKey.value);
  if (!token) return <Problem code={code} reason="notHost" />;
  return (
    <RoomGate code={code} as="host" token={token} onAdmitted={() => noteHosting(code, token)}>
      {(link) => <Hosting link={link} />}
    </RoomGate>
  );
});
