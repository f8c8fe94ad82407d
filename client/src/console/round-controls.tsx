// The buttons that run a round: next, pause, step, speed, more time, end and void.

import { t } from '@deerwood/shared/i18n';
import type { HostIntent } from '@deerwood/shared/protocol/intents';
import { plannedAfter } from '@deerwood/shared/protocol/plans';
import { momentOf, type RoomView, type RoundSummary } from '@deerwood/shared/protocol/views';
import { hasForest, type Round } from '@deerwood/shared/rounds/round';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EarlierRoundsButton, nameOfRound } from '../history/earlier-rounds';
import { hostingOf } from '../rounds/hosting';
import { traitsOf } from '../rounds/traits';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Choice, optionsOf } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { TapGuard } from '../ui/tap-guard';
import { senderForThisMoment } from './host-intents';

const extraSeconds = 30;
const restMs = 1000;

/** The one thing that moves a class on. Undefined while a forest runs, which ends by itself. */
function nextStep(room: RoomView, round: Round | null): { label: string; intent: HostIntent } | undefined {
  const { stage, played, standings, settings } = room;
  if (round && round.phase !== 'results') {
    const label = hostingOf(round).closeLabel(round);
    return label ? { label, intent: { type: 'close' } } : undefined;
  }

  const latest = room.rounds.at(-1);
  const finished = played >= settings.plan.length;
  if (finished && standings.some(({ points }) => points > 0) && stage !== 'podium') {
    return { label: t('Show the podium'), intent: { type: 'show', stage: 'podium' } };
  }
  if (stage === 'round' && latest?.counts && !latest.voided) {
    return { label: t('Show the standings'), intent: { type: 'show', stage: 'standings' } };
  }
  const numbered = t('Start round {number}: {kind}', {
    number: played + 1,
    kind: traitsOf(plannedAfter(settings.plan, played)).name,
  });
  return {
    label: finished ? t('Play another round') : latest ? numbered : t('Start'),
    intent: { type: 'start' },
  };
}

export function NextButton({ link, size }: { link: Link; size?: 'large' }) {
  const step = nextStep(link.room.value, link.steadyRound.value);
  const send = senderForThisMoment(link);
  const waiting = useRef(false);
  // When a countdown runs out the button changes under the host's finger, and must rest a moment.
  const [resting, setResting] = useState(false);
  useLayoutEffect(() => {
    if (waiting.current || step?.intent.type !== 'close') return undefined;
    setResting(true);
    const timer = setTimeout(() => setResting(false), restMs);
    return () => {
      clearTimeout(timer);
      setResting(false);
    };
  }, [step?.label]);
  if (!step) return null;
  // The second click of a double click would otherwise skip a whole step.
  async function press({ detail: clicks }: MouseEvent): Promise<void> {
    if (waiting.current || clicks > 1) return;
    waiting.current = true;
    await send(step!.intent);
    waiting.current = false;
  }
  return (
    <Button
      kind="primary"
      size={size}
      icon={step.intent.type === 'start' ? 'play' : 'next'}
      disabled={resting}
      onClick={press}
    >
      {step.label}
    </Button>
  );
}

export function PauseButton({ link }: { link: Link }) {
  const round = link.steadyRound.value;
  const send = senderForThisMoment(link);
  if (!round || round.phase === 'results') return null;
  return (
    <Button
      icon={round.paused ? 'play' : 'pause'}
      onClick={() => send({ type: 'pause', paused: !round.paused })}
    >
      {round.paused ? t('Carry on') : t('Pause')}
    </Button>
  );
}

function VoidButton({ link, round }: { link: Link; round: RoundSummary }) {
  const send = senderForThisMoment(link);
  if (round.voided) return null;
  const name = nameOfRound(round);
  const warning =
    round.position === link.room.value.played
      ? t('“{name}” will count for nothing, and you can play it again.', { name })
      : t('“{name}” will count for nothing. The rounds after it keep their points.', { name });
  return (
    <ConfirmButton
      label={t('Void the round')}
      warning={warning}
      onConfirm={() => send({ type: 'void', round: round.number })}
    />
  );
}

export function EarlierRounds({ link }: { link: Link }) {
  return <EarlierRoundsButton link={link} actions={(round) => <VoidButton link={link} round={round} />} />;
}

export function RoundControls({ link }: { link: Link }) {
  const { stage, rounds, blanked } = link.room.value;
  const round = link.steadyRound.value;
  const send = senderForThisMoment(link);
  if (!round || stage === 'lobby') return null;
  const inPlay = round.phase !== 'results';
  return (
    <Panel title={t('This round')}>
      <div class={layout.stack}>
        {inPlay && (
          <div class={layout.row}>
            <PauseButton link={link} />
            <Button icon="plus" onClick={() => send({ type: 'extend', seconds: extraSeconds })}>
              {t('Add 30 seconds')}
            </Button>
            <Button
              icon="eye"
              aria-pressed={blanked}
              onClick={() => send({ type: 'pause', paused: true, blank: !blanked })}
            >
              {t('Pause and blank their screens')}
            </Button>
            {round.phase === 'running' && round.paused && (
              <Button icon="step" onClick={() => send({ type: 'step' })}>
                {t('One generation')}
              </Button>
            )}
          </div>
        )}
        {inPlay && hasForest(round) && (
          <Choice
            label={t('Generations a second')}
            options={optionsOf([1, 2, 4, 8, 16, 32], String)}
            value={round.speed}
            onChange={(speed) => send({ type: 'speed', speed })}
          />
        )}
        <div class={layout.row}>
          {hostingOf(round).canEnd(round) && (
            <ConfirmButton
              label={t('End the round')}
              warning={t('The round stops now, and its scores stand.')}
              onConfirm={() => send({ type: 'end' })}
            />
          )}
          {!inPlay && (
            <Button onClick={() => send({ type: 'show', stage: 'lobby' })}>
              {t('Show the join screen')}
            </Button>
          )}
          <VoidButton link={link} round={rounds.at(-1)!} />
        </div>
      </div>
    </Panel>
  );
}

/** The buttons inside change when a phase ends by itself, perhaps under the host's finger. */
export function RoundGuard({ link, children }: { link: Link; children: ComponentChildren }) {
  const { round, phase, turn } = momentOf(link.room.value, link.steadyRound.value);
  return <TapGuard scene={`${round} ${phase} ${turn}`}>{children}</TapGuard>;
}
