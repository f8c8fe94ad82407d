// Tells a screen reader about the cell under the keyboard's cursor.

import { isAlive, landAt } from '@deerwood/shared/life/forest';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById, playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect, useState } from 'preact/hooks';
import { nameOfColony, type PlayerNames } from '../scoreboard/player-names';
import { LiveRegion } from '../ui/notices';
import type { Hand } from './hand';
import { text as placingText } from './text';

const text = placingText.cursor;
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
  const whose = !owner ? text.nobodys : yours ? text.yours : text.theirs(nameOfColony(round, owner, names));
  const refusal = hand.refusal.peek();
  return text.cell(
    aim.cell,
    isAlive(round.forest, ...aim.cell),
    whose,
    refusal && placingText.ghostRefusals[refusal],
  );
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
