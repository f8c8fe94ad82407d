// Tells a screen reader about the cell under the keyboard's cursor.
import type { ForestRound } from '@deerwood/shared/game/round';
import { colonyById, playerAt } from '@deerwood/shared/game/round-base';
import { isAlive, landAt } from '@deerwood/shared/life/forest';
import { useEffect, useState } from 'preact/hooks';
import { type Cast, nameOfColony } from '../room/cast';
import { Say } from '../ui/say';
import type { Hand } from './hand';
import { text as placingText } from './text';

const text = placingText.cursor;
/** Only the cell on which the cursor comes to rest is read out. */
const cursorRestMs = 300;

interface CursorProps {
  round: ForestRound;
  cast: Cast;
  hand: Hand;
}

function describeCell({ round, cast, hand }: CursorProps): string {
  const aim = hand.aim.peek();
  if (aim?.pointer !== 'keyboard') return '';
  const owner = colonyById(round, landAt(round.forest, ...aim.cell));
  const yours = owner?.id === playerAt(round, cast.seat)?.colony;
  const whose = !owner ? text.nobodys : yours ? text.yours : text.theirs(nameOfColony(round, owner, cast));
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
  return <Say words={words} />;
}
