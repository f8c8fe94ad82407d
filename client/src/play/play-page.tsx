// /r/CODE: the join screen for a newcomer, and for a player whichever screen the room is at.

import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import type { ComponentChildren, ComponentType } from 'preact';
import { useEffect } from 'preact/hooks';
import { IsThisYou, useIdentityCheck } from '../joining/is-this-you';
import { reloadSparingly, withCode } from '../joining/room-gate';
import { SeatGate } from '../joining/seat-gate';
import { loadLiveScreen, playerScreenOf } from '../rounds/player-screens';
import { takesPlacements } from '../rounds/traits';
import type { Link } from '../sync/link';
import { wordsFor } from '../sync/refusal-text';
import { roomKey } from '../sync/room-keys';
import { DialogsHidden } from '../ui/dialog';
import { partOnDemand, prefetched, useImport, usePrefetch } from '../ui/lazy';
import { pageOnDemand } from '../ui/lazy-page';
import { dismissNotice, notify } from '../ui/notices';
import { Page, useTitle } from '../ui/page';
import { TapGuard } from '../ui/tap-guard';
import styles from './play-page.module.css';

const BetweenRounds = pageOnDemand(
  prefetched(() => import('./between-rounds').then((code) => code.BetweenRounds)),
);
const RoomExtras = partOnDemand(prefetched(() => import('./room-extras').then((code) => code.RoomExtras)));

/** Code that is wanted later must not hold up someone who joins at once, or their first placement. */
const prefetchAfterMs = { onForm: 1500, inRound: 4000 };

function Screen({ link }: { link: Link }) {
  const room = link.room.value;
  const round = link.steadyRound.value;
  useEffect(() => void scrollTo(0, 0), [room.stage, round?.phase]);
  if (room.stage === 'lobby' || !round || round.phase === 'results') return <BetweenRounds link={link} />;
  const RoundScreen = playerScreenOf(round);
  return <RoundScreen key={round.number} link={link} round={round} />;
}

/** Shows an activity that the host has sent the class to, or else its children: the game. */
type ActivityGate = ComponentType<{ link: Link; children: ComponentChildren }>;

/**
 * Fetches the rest of a player's code, and reloads if some does not come, since only a fresh page asks for it again.
 * That waits for the connection, and for a moment with no deer to place.
 */
function useRestOfCode(link: Link): void {
  const round = link.steadyRound.value;
  const busy = link.room.value.lesson !== null || (takesPlacements(round) && round.phase !== 'results');
  const incomplete = usePrefetch(busy ? prefetchAfterMs.inRound : 0);
  const due = incomplete && !busy && link.status.value === 'online';
  useEffect(() => void (due && reloadSparingly()), [due]);
}

function Seated({ link, Gate }: { link: Link; Gate: ActivityGate }) {
  useEffect(() => link.on('refused', (reason) => notify(wordsFor(reason), 'warning')), [link]);
  useRestOfCode(link);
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
        </div>
        <RoomExtras link={link} />
      </DialogsHidden.Provider>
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
  const joined = roomKey(code, 'player').value !== '';
  usePrefetch(joined ? undefined : prefetchAfterMs.onForm);
  // The board's code comes while the form is filled in, and its woods are drawn while the page waits for the server.
  useImport(loadLiveScreen);
  const wantsWoods = joined || roomKey(code, 'joining').value !== '';
  useEffect(() => {
    if (wantsWoods)
      import('./opening-view').then(
        (code) => code.prepareWoods(),
        () => {},
      );
  }, [wantsWoods]);
  return <SeatGate code={code}>{(link) => <Seated link={link} Gate={Gate} />}</SeatGate>;
});
