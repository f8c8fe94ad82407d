import { formatRule, isConway } from '@deerwood/shared/life/rule';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import { useState } from 'preact/hooks';
import { ReclaimButton } from '../joining/seat-dialogs';
import { takesPlacements } from '../rounds/traits';
import { RuleCards } from '../rules/rule-cards';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { KeyDetails } from '../ui/key-help';
import styles from './forest-screen.module.css';
import { text } from './text';

function HowToPlay({ link }: { link: Link }) {
  const { rule, reach, scoring } = link.room.value.settings;
  const round = link.steadyRound.value;
  const rules =
    takesPlacements(round) && round.phase !== 'results'
      ? round.rules
      : { ...liveRules, scoring, reach: reach ? liveRules.reach : null };
  return (
    <>
      <ol class={styles.steps}>
        {text.rules.steps(rules).map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {isConway(rule) ? <RuleCards /> : <p>{text.rules.otherRule(formatRule(rule))}</p>}
      <KeyDetails keys={text.keys} />
      {link.room.value.mode === 'class' && <ReclaimButton link={link} />}
    </>
  );
}

export function RulesButton({ link }: { link: Link }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="help" class={styles.worded} onClick={() => setOpen(true)}>
        <span>{text.rules.button}</span>
      </Button>
      <Dialog open={open} title={text.rules.title} onClose={() => setOpen(false)}>
        <HowToPlay link={link} />
      </Dialog>
    </>
  );
}
