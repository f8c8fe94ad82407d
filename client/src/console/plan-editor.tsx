// The list of rounds: two presets, and every round that is still to come can be changed.

import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { plannedAfter, plans, usualRound } from '@deerwood/shared/protocol/plans';
import type { PlannedRound } from '@deerwood/shared/protocol/settings';
import { type RoundKind, roundKinds } from '@deerwood/shared/rounds/kinds';
import { useState } from 'preact/hooks';
import { hostingOf } from '../rounds/hosting';
import { traitsOf } from '../rounds/traits';
import { configure } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button, IconButton } from '../ui/button';
import { optionsOf } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { rich } from '../ui/rich';
import { Select } from '../ui/select';
import styles from './console.module.css';

const timeOf = (kind: RoundKind, seconds: number) => hostingOf({ kind }).describeSeconds(seconds);

function Editor({ link, onClose }: { link: Link; onClose: () => void }) {
  const { settings, played } = link.room.value;
  const { plan } = settings;
  const replace = (from: number, count: number, ...rounds: PlannedRound[]) =>
    configure(link, { plan: [...plan.slice(0, from), ...rounds, ...plan.slice(from + count)] });
  // Rounds played past the end of the list repeated its last, and are written out before one is added.
  const repeats = Array<PlannedRound>(Math.max(0, played - plan.length)).fill(plan.at(-1)!);
  const add = (
    <Button
      icon="plus"
      disabled={plan.length + repeats.length >= limits.plannedRounds}
      onClick={() => replace(plan.length, 0, ...repeats, usualRound('live'))}
    >
      {t('Add a round')}
    </Button>
  );
  return (
    <Dialog wide title={t('Rounds')} onClose={onClose} actions={add}>
      <ol class={styles.editor} start={played + 1}>
        {plan.map(
          (round, i) =>
            i >= played && (
              <li key={i}>
                <div class={layout.row}>
                  <Select
                    label={t('Kind of round {number}', { number: i + 1 })}
                    hideLabel
                    options={optionsOf(roundKinds, (kind) => traitsOf({ kind }).name)}
                    value={round.kind}
                    onChange={(kind) => replace(i, 1, usualRound(kind))}
                  />
                  <Select
                    label={t('Time for round {number}', { number: i + 1 })}
                    hideLabel
                    options={optionsOf(
                      [...new Set([...hostingOf(round).secondsOffered, round.seconds])],
                      (seconds) => timeOf(round.kind, seconds),
                    )}
                    value={round.seconds}
                    onChange={(seconds) => replace(i, 1, { ...round, seconds })}
                  />
                  <Button
                    icon={round.counts ? 'check' : 'close'}
                    aria-label={t('Round {number} counts towards the standings', { number: i + 1 })}
                    aria-pressed={round.counts}
                    onClick={() => replace(i, 1, { ...round, counts: !round.counts })}
                  >
                    {t('Counts')}
                  </Button>
                  <IconButton
                    icon="down"
                    class={styles.upwards}
                    label={t('Move round {number} earlier', { number: i + 1 })}
                    disabled={i === played}
                    onClick={() => replace(i - 1, 2, round, plan[i - 1]!)}
                  />
                  <IconButton
                    icon="trash"
                    label={t('Remove round {number}', { number: i + 1 })}
                    disabled={plan.length === 1}
                    onClick={() => replace(i, 1)}
                  />
                </div>
              </li>
            ),
        )}
      </ol>
    </Dialog>
  );
}

export function PlanPanel({ link }: { link: Link }) {
  const { settings, played } = link.room.value;
  const [editing, setEditing] = useState(false);
  // A preset follows the rounds that have been played, as after a trial round.
  const behind = Array.from({ length: played }, (_, i) => plannedAfter(settings.plan, i));
  const sameAs = (plan: PlannedRound[]) =>
    JSON.stringify([...behind, ...plan]) === JSON.stringify(settings.plan);
  return (
    <Panel title={t('Rounds')}>
      <div class={layout.stack}>
        {(played === 0 || played >= settings.plan.length) &&
          played + plans.lesson.length <= limits.plannedRounds && (
            <div class={layout.row}>
              {(['quick', 'lesson'] as const).map((preset) => (
                <Button
                  key={preset}
                  aria-pressed={sameAs(plans[preset])}
                  onClick={() => configure(link, { plan: [...behind, ...plans[preset]] })}
                >
                  {preset === 'quick' ? t('One quick round') : t('45-minute plan')}
                </Button>
              ))}
            </div>
          )}
        <ol class={styles.plan}>
          {settings.plan.map(({ kind, seconds, counts }, i) => (
            <li key={i} class={i < played ? layout.quiet : undefined}>
              <b>{traitsOf({ kind }).name}</b>{' '}
              {[timeOf(kind, seconds), !counts && t('practice'), i < played && t('begun')]
                .filter(Boolean)
                .join(' · ')}
            </li>
          ))}
        </ol>
        {[...new Set(settings.plan.slice(played).map(({ kind }) => kind))].map((kind) => (
          <p key={kind} class={layout.quiet}>
            {rich('<b>{kind}:</b> {description}', {
              b: (words) => <b>{words}</b>,
              kind: traitsOf({ kind }).name,
              description: hostingOf({ kind }).description,
            })}
          </p>
        ))}
        <Button icon="pencil" onClick={() => setEditing(true)}>
          {t('Edit the list')}
        </Button>
      </div>
      {editing && <Editor link={link} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
