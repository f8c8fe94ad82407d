// The host's hold on a round: next, pause, step, speed, more time, end and void.

import { t } from '@deerwood/shared/i18n';
import { hasForest } from '@deerwood/shared/rounds/round';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hostingOf } from '../rounds/hosting';
import { ask } from '../sync/ask';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Choice, optionsOf } from '../ui/choice';
import { ConfirmButton } from '../ui/confirm';
import layout from '../ui/layout.module.css';
import { Panel } from '../ui/panel';
import { nextStep } from './next-step';

const extraSeconds = 30;
const restMs = 1000;

export function NextButton({ link, size }: { link: Link; size?: 'large' }) {
  const step = nextStep(link.room.value, link.steadyRound.value);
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
    await ask(link, step!.intent);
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
  if (!round || round.phase === 'results') return null;
  return (
    <Button
      icon={round.paused ? 'play' : 'pause'}
      onClick={() => ask(link, { type: 'pause', paused: !round.paused })}
    >
      {round.paused ? t('Carry on') : t('Pause')}
    </Button>
  );
}

export function RoundControls({ link }: { link: Link }) {
  const { stage, rounds, blanked } = link.room.value;
  const round = link.steadyRound.value;
  if (!round || stage === 'lobby') return null;
  const inPlay = round.phase !== 'results';
  return (
    <Panel title={t('This round')}>
      <div class={layout.stack}>
        {inPlay && (
          <div class={layout.row}>
            <PauseButton link={link} />
            <Button icon="plus" onClick={() => ask(link, { type: 'extend', seconds: extraSeconds })}>
              {t('Add 30 seconds')}
            </Button>
            <Button
              icon="eye"
              aria-pressed={blanked}
              onClick={() => ask(link, { type: 'pause', paused: true, blank: !blanked })}
            >
              {t('Pause and blank their screens')}
            </Button>
            {round.phase === 'running' && round.paused && (
              <Button icon="step" onClick={() => ask(link, { type: 'step' })}>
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
            onChange={(speed) => ask(link, { type: 'speed', speed })}
          />
        )}
        <div class={layout.row}>
          {hostingOf(round).canEnd(round) && (
            <ConfirmButton
              label={t('End the round')}
              warning={t('The round stops now, and its scores stand.')}
              onConfirm={() => ask(link, { type: 'end' })}
            />
          )}
          {!inPlay && (
            <Button onClick={() => ask(link, { type: 'show', stage: 'lobby' })}>
              {t('Show the join screen')}
            </Button>
          )}
          {!rounds.at(-1)?.voided && (
            <ConfirmButton
              label={t('Void the round')}
              warning={t('The round will count for nothing, and you can play it again.')}
              onConfirm={() => ask(link, { type: 'void' })}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}
