// A player's own round: their best placement, what their deer died of, and the shapes in their herd.

import type { WeighedPlacement } from '@deerwood/shared/replay/story';
import { type HerdShape, momentsLookedAt } from '@deerwood/shared/replay/story';
import type { Lives } from '@deerwood/shared/rounds/contest';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById, type Player } from '@deerwood/shared/rounds/round-base';
import { useEffect, useState } from 'preact/hooks';
import { replayAddress } from '../results/replay-link';
import { PatternIcon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import styles from './story.module.css';
import type { Findings, Subject } from './story-worker';
import { text } from './text';

/** What differs between the kinds of round that have a forest. */
export interface ForestStoryWords {
  /** The heading over the player's best move. */
  best: string;
  /** What its gain is measured against. */
  explainGain: (best: WeighedPlacement, team: boolean) => string;
  noGain: (team: boolean) => string;
  nothingPlaced: string;
}

const mostShapes = 8;

function useFindings(subject: Subject, wanted: boolean): Findings {
  const [findings, setFindings] = useState<Findings>({});
  useEffect(() => {
    if (!wanted) return undefined;
    const add = (more: Findings) => setFindings((known) => ({ ...known, ...more }));
    const worker = new Worker(new URL('./story-worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => add(data);
    worker.onerror = () => add({ failed: true });
    worker.postMessage(subject);
    return () => worker.terminate();
  }, []);
  return findings;
}

interface BestProps {
  code: string;
  round: ForestRound;
  best: WeighedPlacement;
  team: boolean;
  words: ForestStoryWords;
}

function Best({ code, round, best, team, words }: BestProps) {
  if (best.gain <= 0) return <p>{words.noGain(team)}</p>;
  return (
    <>
      <p class={styles.gain}>
        <PatternIcon cells={best.cells} size="1.6em" />
        {text.gain(best.gain)}
      </p>
      <p class={layout.quiet}>
        {words.explainGain(best, team)}{' '}
        <a href={`${replayAddress(code, round.number)}?at=${best.generation}`} target="_blank" rel="noopener">
          {text.seeIt}
        </a>
      </p>
    </>
  );
}

export function Bar({
  fate,
  name,
  figure,
  share,
}: {
  fate: string;
  name: string;
  figure: string;
  share: number;
}) {
  return (
    <li class={styles.bar} data-fate={fate} style={{ '--share': share }}>
      {name} <b>{figure}</b>
    </li>
  );
}

function Deaths({ lives }: { lives: Lives }) {
  const deaths = lives.lonely + lives.overcrowded;
  return (
    <>
      {deaths === 0 ? (
        <p>{text.noDeaths}</p>
      ) : (
        <ul class={styles.bars}>
          {(['lonely', 'overcrowded'] as const).map((fate) => (
            <Bar
              key={fate}
              fate={fate}
              name={text.causes[fate]}
              figure={text.share(lives[fate], deaths)}
              share={lives[fate] / deaths}
            />
          ))}
        </ul>
      )}
      <p class={layout.quiet}>{text.births(lives.born)}</p>
    </>
  );
}

function Shapes({ shapes }: { shapes: HerdShape[] }) {
  if (shapes.length === 0) return <p>{text.noShapes(momentsLookedAt)}</p>;
  return (
    <>
      <ul class={styles.shapes}>
        {shapes.slice(0, mostShapes).map(({ name, example, count }) => (
          <li key={name}>
            <PatternIcon cells={example} size="1.3em" />
            {name} {count > 1 && text.times(count)}
          </li>
        ))}
      </ul>
      <p class={layout.quiet}>{text.looked(momentsLookedAt)}</p>
    </>
  );
}

interface ForestStoryProps {
  code: string;
  round: ForestRound;
  player: Player;
  words: ForestStoryWords;
}

export function ForestStory({ code, round, player, words }: ForestStoryProps) {
  const { seat, colony, placements } = player;
  const team = colonyById(round, colony)!.team !== null;
  const ran = round.forest.generation > 0;
  const hadDeer = ran && round.players.some((each) => each.colony === colony && each.placements > 0);
  const { best, shapes, failed } = useFindings({ code, round: round.number, seat, colony }, hadDeer);
  const waiting = <p class={layout.quiet}>{failed ? text.failed : text.working}</p>;
  if (!hadDeer) return <p>{ran ? words.nothingPlaced : text.neverRan}</p>;
  return (
    <div class={styles.parts}>
      <div>
        <h3>{words.best}</h3>
        {placements === 0 && <p>{words.nothingPlaced}</p>}
        {placements > 0 &&
          (best ? <Best code={code} round={round} best={best} team={team} words={words} /> : waiting)}
      </div>
      <div>
        <h3>{text.deaths(team)}</h3>
        <Deaths lives={round.lives[colony] ?? { born: 0, lonely: 0, overcrowded: 0 }} />
      </div>
      <div>
        <h3>{text.shapes(team)}</h3>
        {shapes ? <Shapes shapes={shapes} /> : waiting}
      </div>
    </div>
  );
}
