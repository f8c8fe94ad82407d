// What a screen reader hears as a round goes on: the phase, and now and then your rank.

import { t } from '@deerwood/shared/i18n';
import { rankColonies } from '@deerwood/shared/rounds/ranking';
import type { Round } from '@deerwood/shared/rounds/round';
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../sync/link';
import { LiveRegion } from '../ui/notices';

const phases = {
  lobby: t('Waiting for the round to start.'),
  opening: t('The forest is about to run.'),
  running: t('The forest is running.'),
  design: t('Time to design.'),
  intro: t('A Predict round is starting.'),
  question: t('A new question.'),
  answer: t('The answer is shown.'),
  results: t('The round is over.'),
  standings: t('The standings are shown.'),
  podium: t('The podium is shown.'),
};

const rankEveryMs = 15_000;

function rankOf(link: Link, round: Round | null): string {
  const yours = round && playerAt(round, link.you.peek().seat)?.colony;
  const rank = round && rankColonies(round).find(({ colony }) => colony.id === yours);
  return rank
    ? t('You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {total}.', {
        place: rank.place,
        total: round.colonies.length,
      })
    : '';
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
    <aside aria-label={t('Commentary')}>
      <LiveRegion words={phase ? `${phases[phase]} ${phase === 'results' ? rankOf(link, round) : ''}` : ''} />
      <LiveRegion words={rank} />
    </aside>
  );
}
