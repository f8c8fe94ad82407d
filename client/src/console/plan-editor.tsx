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
import { Select } from '../ui/select';
import styles from './console.module.css';
import { text as hostText } from './text';

const text = hostText.plan;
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
      {text.add}
    </Button>
  );
  return (
    <Dialog wide title={text.title} onClose={onClose} actions={add}>
      <ol class={styles.editor} start={played + 1}>
        {plan.map(
          (round, i) =>
            i >= played && (
              <li key={i}>
                <div class={layout.row}>
                  <Select
                    label={text.kind(i + 1)}
                    hideLabel
                    options={optionsOf(roundKinds, (kind) => traitsOf({ kind }).name)}
                    value={round.kind}
                    onChange={(kind) => replace(i, 1, usualRound(kind))}
                  />
                  <Select
                    label={text.time(i + 1)}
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
                    aria-label={text.countsFor(i + 1)}
                    aria-pressed={round.counts}
                    onClick={() => replace(i, 1, { ...round, counts: !round.counts })}
                  >
                    {text.counts}
                  </Button>
                  <IconButton
                    icon="down"
                    class={styles.upwards}
                    label={text.earlier(i + 1)}
                    disabled={i === played}
                    onClick={() => replace(i - 1, 2, round, plan[i - 1]!)}
                  />
                  <IconButton
                    icon="trash"
                    label={text.remove(i + 1)}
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
    <Panel title={text.title}>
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
                  {text.presets[preset]}
                </Button>
              ))}
            </div>
          )}
        <ol class={styles.plan}>
          {settings.plan.map(({ kind, seconds, counts }, i) => (
            <li key={i} class={i < played ? layout.quiet : undefined}>
              <b>{traitsOf({ kind }).name}</b>{' '}
              {[timeOf(kind, seconds), !counts && t('practice'), i < played && text.done]
                .filter(Boolean)
                .join(' · ')}
            </li>
          ))}
        </ol>
        {[...new Set(settings.plan.slice(played).map(({ kind }) => kind))].map((kind) => (
          <p key={kind} class={layout.quiet}>
            <b>{traitsOf({ kind }).name}:</b> {hostingOf({ kind }).description}
          </p>
        ))}
        <Button icon="pencil" onClick={() => setEditing(true)}>
          {text.edit}
        </Button>
      </div>
      {editing && <Editor link={link} onClose={() => setEditing(false)} />}
    </Panel>
  );
}
