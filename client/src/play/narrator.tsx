// What a screen reader hears as a round goes on: the phase, and now and then your rank.

import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../sync/link';
import { formatOrdinal } from '../ui/format';
import { LiveRegion } from '../ui/notices';
import { text as playText } from './text';

const text = playText.narration;
const rankEveryMs = 15_000;

function rankOf(link: Link, round: Round | null): string {
  const yours = round && playerAt(round, link.you.peek().seat)?.colony;
  const rank = round && rankColonies(round).find(({ colony }) => colony.id === yours);
  return rank ? text.rank(formatOrdinal(rank.place), round.colonies.length) : '';
}

export function Narrator({ link }: { link: Link }) {
  const { stage } = link.room.value;
  const round = link.steadyRound.value;
  const [rank, setRank] = useState('');
  const running = round?.phase === 'running';
  useEffect(() => {
    setRank('');
    const timer = running
      ? setInterval(() => setRank(rankOf(link, link.round.peek())), rankEveryMs)
      : undefined;
    return () => clearInterval(timer);
  }, [running]);
  const phase = stage === 'round' ? round?.phase : stage;
  return (
    <aside aria-label={text.title}>
      <LiveRegion
        words={phase ? `${text.phases[phase]} ${phase === 'results' ? rankOf(link, round) : ''}` : ''}
      />
      <LiveRegion words={rank} />
    </aside>
  );
}
