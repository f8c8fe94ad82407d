// Why a player's round went as it did: one tip, how the lead moved, and what became of their supply.
import { t } from '@deerwood/shared/i18n';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import type { Lead } from '@deerwood/shared/story/chronicle';
import type { SupplyUse, Tip } from '@deerwood/shared/story/tips';
import { type PlayerNames, subjectOf } from '../scoreboard/player-names';
import { formatClock } from '../ui/format';
import layout from '../ui/layout.module.css';
import styles from './story.module.css';

function wordsOf(tip: Tip): string {
  switch (tip.kind) {
    case 'wonByMeadows':
      return t(
        'Meadows won it. They paid you {extra, number} more than the runner-up, and you won by {margin, number}.',
        tip,
      );
    case 'wonByLand':
      return t('Land won it. You held more of the forest for longer, and won by {margin, number}.', tip);
    case 'late':
      return t(
        'You joined {seconds, plural, one {# second} other {# seconds}} after the start. Land scores every second, so a whole round will go better.',
        tip,
      );
    case 'unspent':
      return t(
        'Place more often. {wasted, plural, one {# deer} other {# deer}} never reached the forest, and unplaced deer win nothing.',
        tip,
      );
    case 'tooFewDeer':
      return t(
        'Use a stamp that spreads. {count, number} of your {total, plural, one {# placement} other {# placements}} had fewer than five deer, and so few never spread.',
        tip,
      );
    case 'meadows':
      return t(
        'Go for the meadows. They paid the winner {winners, number}, and you {yours, number}. Have the most land in one, and it is yours.',
        tip,
      );
    case 'openGround':
      return t(
        'Aim for open ground. There your placements won {open, plural, one {# cell} other {# cells}} each, and elsewhere only {elsewhere, number}.',
        tip,
      );
    case 'fizzled':
      return t(
        '{count, number} of your {total, plural, one {# placement} other {# placements}} won nothing. Place beyond your border, away from other deer.',
        tip,
      );
    case 'aim':
      return t(
        'Your placements won {average, plural, one {# cell} other {# cells}} each, and your best won {best, number}. Try two or three spots before you place, and take the best.',
        tip,
      );
    case 'overrun':
      return t(
        'Your design grew to {most, plural, one {# cell} other {# cells}}, but others ran over it and left {land, number}. One that stays busy for longer holds its land.',
        tip,
      );
    case 'stalled':
      return t(
        'Your design had all its land by generation {generation, number} of {length, number}. Test for one that is still growing at the end.',
        tip,
      );
    case 'keptGrowing':
      return t(
        'Your design was still growing late in the round, and ended with {land, plural, one {# cell} other {# cells}}.',
        tip,
      );
  }
}

interface TipProps {
  round: ForestRound;
  names: PlayerNames;
  colony: number;
  tip: Tip | undefined;
  supply: SupplyUse | undefined;
  leads: readonly Lead[];
  /** How long the forest ran. */
  seconds: number;
}

function describeLead({ round, names, colony, leads, seconds }: TipProps): string | undefined {
  const last = leads.at(-1);
  if (!last) return undefined;
  const facts = {
    ...subjectOf(round, last.colony, names),
    changes: leads.length - 1,
    left: formatClock(Math.round(seconds - last.seconds)),
  };
  if (facts.changes === 0)
    return last.colony === colony ? t('You led all the way.') : t('{name} led all the way.', facts);
  return last.colony === colony
    ? t(
        'The lead changed {changes, plural, one {once} other {# times}}. You took it for good with {left} left.',
        facts,
      )
    : t(
        'The lead changed {changes, plural, one {once} other {# times}}. {name} took it for good with {left} left.',
        facts,
      );
}

export function OwnTip(props: TipProps) {
  const { tip, supply } = props;
  return (
    <div class={styles.tip}>
      {tip && <p class={styles.advice}>{wordsOf(tip)}</p>}
      <ul class={layout.quiet}>
        {props.leads.length > 0 && <li>{describeLead(props)}</li>}
        {supply && (
          <li>
            {t(
              'You placed {placed, plural, one {# deer} other {# deer}}, and {wasted, plural, =0 {none} other {#}} went unused.',
              { ...supply },
            )}
          </li>
        )}
      </ul>
    </div>
  );
}
