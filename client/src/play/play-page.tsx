// /r/CODE: the join screen for a newcomer, and for a player whichever screen the room is at.
import { hasForest } from '@deerwood/shared/game/round';
import { playerAt } from '@deerwood/shared/game/round-base';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { RoomGate } from '../door/room-gate';
import { withCode } from '../door/with-code';
import { LessonGate } from '../lab/lessons/lesson-gate';
import { wordsFor } from '../room/refusal-text';
import { useSounds } from '../room/use-sounds';
import type { Link } from '../sync/link';
import { roomKey } from '../sync/room-keys';
import { KeyHelp } from '../ui/key-help';
import { notify } from '../ui/notices';
import { Page } from '../ui/page';
import { useTitle } from '../ui/title';
import { Aftermath } from './aftermath';
import { BlueprintDesign } from './blueprint-design';
import { ClassLobby } from './class-lobby';
import { ForestScreen } from './forest-screen';
import { FriendsLobby } from './friends-lobby';
import { JoinForm } from './join-form';
import styles from './lobby.module.css';
import { Narrator } from './narrator';
import { PredictScreen } from './predict-screen';
import { RealNamePrompt } from './seat-dialogs';
import { text } from './text';

function Screen({ link }: { link: Link }) {
  const room = link.room.value;
  const round = link.steadyRound.value;
  useEffect(() => void scrollTo(0, 0), [room.stage, round?.phase]);
  if (room.stage === 'lobby' || !round)
    return room.mode === 'class' ? <ClassLobby link={link} /> : <FriendsLobby link={link} />;
  if (round.phase === 'results') return <Aftermath link={link} round={round} />;
  if (!hasForest(round)) return <PredictScreen link={link} round={round} />;
  if (round.kind === 'blueprint' && round.phase === 'design' && playerAt(round, link.you.value.seat)) {
    return <BlueprintDesign key={round.number} link={link} round={round} />;
  }
  return <ForestScreen key={round.number} link={link} round={round} />;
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
      {!link.room.value.lesson && <KeyHelp keys={text.keys} />}
      <RealNamePrompt link={link} />
      {blanked && (
        <Page title={text.blanked.title}>
          <p role="alert">{text.blanked.says}</p>
        </Page>
      )}
    </>
  );
}

export const PlayPage = withCode(({ code }) => {
  useTitle(text.room(formatCode(code)));
  const token = roomKey(code, 'player');
  // A join whose answer was lost may have won a seat all the same.
  useLayoutEffect(() => {
    token.value ||= roomKey(code, 'joining').value;
    roomKey(code, 'joining').value = '';
  }, []);
  if (!token.value) return <JoinForm code={code} onJoined={(joined) => (token.value = joined)} />;
  return (
    <RoomGate code={code} as="player" token={token.value} onSeatless={() => (token.value = '')}>
      {(link) => <Seated link={link} />}
    </RoomGate>
  );
});
