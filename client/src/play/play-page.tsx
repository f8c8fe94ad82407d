// /r/CODE: the join screen for a newcomer, and for a player whichever screen the room is at.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { JoinForm } from '../joining/join-form';
import { RoomGate } from '../joining/room-gate';
import { RealNamePrompt } from '../joining/seat-dialogs';
import { withCode } from '../joining/with-code';
import { LessonGate } from '../lessons/lesson-gate';
import { ClassLobby } from '../lobby/class-lobby';
import { FriendsLobby } from '../lobby/friends-lobby';
import styles from '../lobby/lobby.module.css';
import { playerScreenOf } from '../rounds/player-screens';
import { useSounds } from '../sound/room-sounds';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { roomKey } from '../sync/room-keys';
import { KeyHelp } from '../ui/key-help';
import { notify } from '../ui/notices';
import { Page, useTitle } from '../ui/page';
import { Aftermath } from './aftermath';
import { Narrator } from './narrator';
import { playingKeys } from './rules-button';

function Screen({ link }: { link: Link }) {
  const room = link.room.value;
  const round = link.steadyRound.value;
  useEffect(() => void scrollTo(0, 0), [room.stage, round?.phase]);
  if (room.stage === 'lobby' || !round)
    return room.mode === 'class' ? <ClassLobby link={link} /> : <FriendsLobby link={link} />;
  if (round.phase === 'results') return <Aftermath link={link} round={round} />;
  const RoundScreen = playerScreenOf(round);
  return <RoundScreen key={round.number} link={link} round={round} />;
}

function Seated({ link }: { link: Link }) {
  useEffect(() => link.on('refused', (reason) => notify(wordsFor(reason), 'warning')), [link]);
  useSounds(link);
  const { blanked } = link.room.value;
  // A blanked screen is hidden rather than taken down, so that the view and any drawing are still there afterwards.
  return (
    <>
      <div class={blanked ? styles.blanked : undefined} inert={blanked}>
        <LessonGate link={link}>
          <Screen link={link} />
        </LessonGate>
      </div>
      <Narrator link={link} />
      {!link.room.value.lesson && <KeyHelp keys={playingKeys} />}
      <RealNamePrompt link={link} />
      {blanked && (
        <Page title={t('Eyes to the front')}>
          <p role="alert">{t('Your teacher has paused the round. Your deer are safe.')}</p>
        </Page>
      )}
    </>
  );
}

export const PlayPage = withCode(({ code }) => {
  useTitle(t('Room {code}', { code: formatCode(code) }));
  const token = roomKey(code, 'player');
  // A join whose answer was lost may have won a seat all the same.
  useLayoutEffect(() => {
    token.set(token.peek() || roomKey(code, 'joining').peek());
    roomKey(code, 'joining').set('');
  }, []);
  if (!token.value) return <JoinForm code={code} onJoined={(joined) => token.set(joined)} />;
  return (
    <RoomGate code={code} as="player" token={token.value} onSeatless={() => token.set('')}>
      {(link) => <Seated link={link} />}
    </RoomGate>
  );
});
