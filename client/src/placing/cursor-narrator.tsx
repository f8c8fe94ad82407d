// Tells a screen reader about the cell under the keyboard's cursor.

import { t } from '@deerwood/shared/i18n';
import { isAlive, landAt } from '@deerwood/shared/life/forest';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect, useState } from 'preact/hooks';
import { nameOfColony, type PlayerNames } from '../scoreboard/player-names';
import { LiveRegion } from '../ui/notices';
import type { Hand } from './hand';
import { ghostRefusals } from './hand-overlays';

/** Only the cell on which the cursor comes to rest is read out. */
const cursorRestMs = 300;

interface CursorProps {
  round: ForestRound;
  names: PlayerNames;
  hand: Hand;
}

function describeCell({ round, names, hand }: CursorProps): string {
  const aim = hand.aim.peek();
  if (aim?.pointer !== 'keyboard') return '';
  const owner = colonyById(round, landAt(round.forest, ...aim.cell));
  const yours = owner?.id === playerAt(round, names.seat)?.colony;
  const refusal = hand.refusal.peek();
  const cell = isAlive(round.forest, ...aim.cell) ? 'deer' : 'empty';
  const sentences = [
    !owner
      ? t('{cell, select, deer {A deer} other {Empty}}, nobody’s land.', { cell })
      : yours
        ? t('{cell, select, deer {A deer} other {Empty}}, your land.', { cell })
        : t('{cell, select, deer {A deer} other {Empty}}, land of {name}.', {
            cell,
            name: nameOfColony(round, owner, names),
          }),
    refusal && `${ghostRefusals[refusal]}.`,
    t('Column {column}, row {row}.', { column: aim.cell[0] + 1, row: aim.cell[1] + 1 }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function CursorNarrator(props: CursorProps) {
  const [words, setWords] = useState('');
  const aim = props.hand.aim.value;
  useEffect(() => {
    const timer = setTimeout(() => setWords(describeCell(props)), cursorRestMs);
    return () => clearTimeout(timer);
  }, [aim]);
  return <LiveRegion words={words} />;
}
