// The button that shows how to play, with the rules of this room and the keys.
import { t } from '@deerwood/shared/i18n';
import { formatRule, isConway } from '@deerwood/shared/life/rule';
import { liveRules } from '@deerwood/shared/rounds/live/live-round';
import type { LiveSetup } from '@deerwood/shared/rounds/live/schema';
import { useState } from 'preact/hooks';
import { takesPlacements } from '../rounds/traits';
import type { Link } from '../sync/link';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { KeyDetails, type KeyList } from '../ui/key-help';
import layout from '../ui/layout.module.css';
import { RuleCards } from './rule-cards';
import styles from './rule-cards.module.css';

export const playingKeys: KeyList = [
  [t('Arrows'), t('Move the cursor. Hold Shift for big steps.')],
  [t('Enter'), t('Place the stamp, or draw or mark one deer.')],
  [t('1 to 9'), t('Choose a stamp.')],
  [t('R, F'), t('Turn it, or flip it.')],
  [t('0, then G'), t('Draw, then release what you drew.')],
  [t('W A S D'), t('Look around.')],
  [t('+ and −'), t('Zoom.')],
  [t('H'), t('Follow your herd again.')],
  [t('P, O'), t('Show your team a place, or go and look at one.')],
  [t('Tab'), t('Go to the next button.')],
];

const stepsOf = ({ reach, scoring, supplyEvery, supplyCap }: LiveSetup['rules'], meadows: boolean) => [
  reach === null
    ? t('Pick a stamp and place it anywhere. A deer on its own dies, so place them in groups.')
    : t(
        'Pick a stamp and place it within {reach, plural, one {# cell} other {# cells}} of your land. A deer on its own dies, so place them in groups.',
        { reach },
      ),
  t('A newborn deer joins the colony that most of its three parents belong to.'),
  t('Every cell that your deer stand on becomes your land, until someone else’s deer stand on it.'),
  t(
    'You get one more deer every {supplyEvery, plural, one {generation} other {# generations}}, and can save up {supplyCap}.',
    { supplyEvery, supplyCap },
  ),
  ...(meadows
    ? [
        t(
          'Meadows bloom between the homes. Have more land in one than anyone else, and it keeps adding to your score. After a while they move on, and you see where to ten seconds before.',
        ),
      ]
    : []),
  scoring === 'running'
    ? t(
        'Your land scores all through the round: double in the middle, and triple at the end. Highest score wins.',
      )
    : meadows
      ? t('Your land at the end is added to what your meadows have paid. Highest score wins.')
      : t('Whoever has most land at the end wins.'),
];

function HowToPlay({ link }: { link: Link }) {
  const { rule, reach, scoring, meadows } = link.room.value.settings;
  const round = link.steadyRound.value;
  const steps =
    takesPlacements(round) && round.phase !== 'results'
      ? stepsOf(round.rules, 'meadows' in round)
      : stepsOf({ ...liveRules, scoring, reach: reach ? liveRules.reach : null }, meadows);
  return (
    <>
      <ol class={styles.steps}>
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {isConway(rule) ? (
        <RuleCards />
      ) : (
        <p>{t('This room has changed the four rules to {rule}.', { rule: formatRule(rule) })}</p>
      )}
      <KeyDetails keys={playingKeys} />
    </>
  );
}

export function RulesButton({ link }: { link: Link }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="bare" icon="help" class={layout.worded} onClick={() => setOpen(true)}>
        <span>{t('Rules')}</span>
      </Button>
      <Dialog open={open} title={t('How to play')} onClose={() => setOpen(false)}>
        <HowToPlay link={link} />
      </Dialog>
    </>
  );
}
