// Everything between a room's address and a seat in it: joining, waiting to be let in, and losing the seat.
import { t } from '@deerwood/shared/i18n';
import type { ComponentChildren, ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { HandOverButton } from '../device/hand-over';
import { joinAgain } from '../sync/api';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { hostKeyOf, ownCard, roomKey } from '../sync/room-keys';
import { hasUsedSeat } from '../sync/visits';
import { Button } from '../ui/button';
import { partOnDemand } from '../ui/lazy';
import { pageOnDemand } from '../ui/lazy-page';
import { notify } from '../ui/notices';
import { Page } from '../ui/page';
import { JoinForm } from './join-form';
import { Problem } from './problem';
import { RoomGate, type Seatless } from './room-gate';

const SeatButton = partOnDemand(() => import('./seat-dialogs').then((code) => code.SeatButton));

const CardJoin = pageOnDemand(() => import('./card-join').then((code) => code.CardJoin));

function WayIn(props: ComponentProps<typeof JoinForm>) {
  const form = <JoinForm {...props} />;
  return ownCard.value ? <CardJoin {...props}>{form}</CardJoin> : form;
}

function OwnRoom({ code, onJoin }: { code: string; onJoin: () => void }) {
  return (
    <Page title={t('This is your room')}>
      <p>{t('You are its host. Students join with this code on their own devices.')}</p>
      <Button kind="primary" size="large" href={`/r/${code}/host`}>
        {t('Open the console')}
      </Button>
      <Button onClick={onJoin}>{t('Join as a player')}</Button>
    </Page>
  );
}

function Waiting({ link }: { link: Link }) {
  return (
    <Page busy title={t('Waiting to be let in')} actions={<SeatButton link={link} />}>
      <p>{t('Your teacher lets people in one by one. Keep this page open, and it will go on by itself.')}</p>
    </Page>
  );
}

interface NoSeatProps {
  code: string;
  why: Seatless;
  reconnect: () => void;
}

/** The token is kept throughout, since it is what the host's "restore" gives the seat back to. */
function NoSeat({ code, why, reconnect }: NoSeatProps) {
  const [joining, setJoining] = useState(false);
  async function takeSeatBack(): Promise<void> {
    const joined = await joinAgain(code);
    if (joined.ok) reconnect();
    else notify(wordsFor(joined.error), 'warning');
  }
  if (joining || why === 'unknownSeat')
    return <WayIn code={code} seatMoved={!joining && hasUsedSeat(code)} onJoined={reconnect} />;
  return (
    <Problem code={code} reason={why} onRetry={why === 'left' ? takeSeatBack : () => setJoining(true)}>
      {why === 'left' && <HandOverButton />}
    </Problem>
  );
}

export function SeatGate({ code, children }: { code: string; children: (link: Link) => ComponentChildren }) {
  const [wantsSeat, setWantsSeat] = useState(false);
  // A join whose answer was lost may have won a seat all the same.
  useState(() => {
    const unanswered = roomKey(code, 'joining');
    roomKey(code, 'player').update((latest) => latest || unanswered.peek());
    unanswered.set('');
  });
  const token = roomKey(code, 'player').value;
  if (!token && hostKeyOf(code) && !wantsSeat)
    return <OwnRoom code={code} onJoin={() => setWantsSeat(true)} />;
  if (!token) return <WayIn code={code} />;
  return (
    <RoomGate
      code={code}
      as="player"
      token={token}
      seatless={(why, reconnect) => <NoSeat code={code} why={why} reconnect={reconnect} />}
    >
      {(link) => (link.you.value.waiting ? <Waiting link={link} /> : children(link))}
    </RoomGate>
  );
}
