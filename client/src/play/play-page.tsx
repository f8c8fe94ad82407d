// /r/CODE: the join screen for a newcomer, and for a player whichever screen the room is at.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { ComponentChildren, ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { IsThisYou, useIdentityCheck } from '../joining/is-this-you';
import { withCode } from '../joining/room-gate';
import { RealNamePrompt } from '../joining/seat-dialogs';
import { SeatGate } from '../joining/seat-gate';
import { ClassLobby } from '../lobby/class-lobby';
import { FriendsLobby } from '../lobby/friends-lobby';
import { OwnStampDialog } from '../placing/own-stamp-dialog';
import { playerScreenOf } from '../rounds/player-screens';
import { playingKeys } from '../rules/rules-button';
import { useSounds } from '../sound/room-sounds';
import { usePreloadStory } from '../story/lazy-story';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { DialogsHidden } from '../ui/dialog';
import { KeyHelp } from '../ui/key-help';
import { dismissNotice, notify } from '../ui/notices';
import { Page, useTitle } from '../ui/page';
import { TapGuard } from '../ui/tap-guard';
import { Aftermath } from './aftermath';
import { Narrator } from './narrator';
import styles from './play-page.module.css';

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

/** Shows an activity that the host has sent the class to, or else its children: the game. */
type ActivityGate = ComponentType<{ link: Link; children: ComponentChildren }>;

function Seated({ link, Gate }: { link: Link; Gate: ActivityGate }) {
  useEffect(() => link.on('refused', (reason) => notify(wordsFor(reason), 'warning')), [link]);
  useSounds(link);
  usePreloadStory(link);
  const confirmIdentity = useIdentityCheck(link);
  const { blanked, stage, lesson } = link.room.value;
  const round = link.steadyRound.value;
  const covered = blanked || confirmIdentity !== undefined;
  useEffect(() => void (covered && dismissNotice()), [covered]);
  // A forest that starts to run is still the same screen, so that needs no guard.
  const phase = round?.phase === 'running' ? 'opening' : round?.phase;
  // A covered screen is hidden rather than taken down, so that the view and any drawing are still there afterwards.
  return (
    <>
      <DialogsHidden.Provider value={covered}>
        <div class={covered ? styles.covered : undefined} inert={covered}>
          <TapGuard scene={[stage, lesson, round?.number, phase, round?.turn].join()}>
            <Gate link={link}>
              <Screen link={link} />
            </Gate>
          </TapGuard>
          {!lesson && <KeyHelp keys={playingKeys} />}
          <OwnStampDialog />
          <RealNamePrompt link={link} />
        </div>
      </DialogsHidden.Provider>
      <Narrator link={link} />
      {blanked ? (
        <Page title={t('Eyes to the front')}>
          <p role="alert">{t('Your teacher has paused the round. Your deer are safe.')}</p>
        </Page>
      ) : (
        confirmIdentity && <IsThisYou link={link} onYes={confirmIdentity} />
      )}
    </>
  );
}

export const PlayPage = withCode(({ code, Gate }: { code: string; Gate: ActivityGate }) => {
  useTitle(t('Room {code}', { code: formatCode(code) }));
  return <SeatGate code={code}>{(link) => <Seated link={link} Gate={Gate} />}</SeatGate>;
});
