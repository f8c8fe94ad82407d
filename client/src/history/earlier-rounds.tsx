// The list of a room's finished rounds, from which their results and replays are opened.
import { t } from '@deerwood/shared/i18n';
import type { RoundSummary } from '@deerwood/shared/protocol/views';
import type { ComponentChildren, ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import { ReplayLink } from '../results/replay-link';
import styles from '../results/results.module.css';
import { traitsOf } from '../rounds/traits';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { contentOnDemand } from '../ui/lazy';

const EarlierResults = contentOnDemand(() => import('./earlier-results').then((code) => code.EarlierResults));

export const nameOfRound = (round: RoundSummary): string =>
  t('Round {number}: {kind}', { number: round.position, kind: traitsOf(round).name });

interface EarlierRoundsProps extends Pick<ComponentProps<typeof Button>, 'kind' | 'class'> {
  link: Link;
  /** More controls for a round's row. */
  actions?: (round: RoundSummary) => ComponentChildren;
}

/** Renders nothing until a round has finished. */
export function EarlierRoundsButton({ link, actions, ...look }: EarlierRoundsProps) {
  const [listing, setListing] = useState(false);
  const [shown, setShown] = useState<number>();
  const { rounds } = link.room.value;
  const present = link.steadyRound.value;
  const finished = rounds.filter(
    ({ number }) =>
      present && (number < present.number || (number === present.number && present.phase === 'results')),
  );
  const summary = finished.find(({ number }) => number === shown);
  if (finished.length === 0) return null;
  return (
    <>
      <Button icon="undo" {...look} onClick={() => setListing(true)}>
        <span>{t('Earlier rounds')}</span>
      </Button>
      <Dialog wide open={listing} title={t('Earlier rounds')} onClose={() => setListing(false)}>
        <ol class={styles.rounds}>
          {finished.reverse().map((round) => (
            <li key={round.number} class={layout.row}>
              <p>
                <b>{nameOfRound(round)}</b>{' '}
                <span class={layout.quiet}>{round.voided ? t('void') : !round.counts && t('practice')}</span>
              </p>
              <Button onClick={() => setShown(round.number)}>{t('Results')}</Button>
              <ReplayLink code={link.code} round={round.number} />
              {actions?.(round)}
            </li>
          ))}
        </ol>
      </Dialog>
      {summary && (
        <Dialog wide title={nameOfRound(summary)} onClose={() => setShown(undefined)}>
          <EarlierResults link={link} summary={summary} />
        </Dialog>
      )}
    </>
  );
}
