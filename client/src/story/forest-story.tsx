// A player's own round: a tip, their best placement, what their deer died of, and the shapes in their herd.

import { commonName } from '@deerwood/shared/analysis/names';
import { t } from '@deerwood/shared/i18n';
import type { Lives } from '@deerwood/shared/rounds/contest';
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { colonyById, membersOf, type Player } from '@deerwood/shared/rounds/round-base';
import type { WeighedPlacement } from '@deerwood/shared/story/placements';
import { type HerdShape, momentsLookedAt } from '@deerwood/shared/story/shapes';
import { replayAddress } from '../results/replay-link';
import { Unfinished, useReplayTask } from '../results/use-replay-task';
import type { PlayerNames } from '../scoreboard/player-names';
import { formatNumber } from '../ui/format';
import { PatternIcon } from '../ui/icon';
import layout from '../ui/layout.module.css';
import { PageLink } from '../ui/page-link';
import styles from './story.module.css';
import { OwnTip } from './tip';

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
        {t('+{cells, plural, one {# cell} other {# cells}} of land', { cells: best.gain })}
      </p>
      <p class={layout.quiet}>
        {words.explainGain(best, team)}{' '}
        <PageLink
          href={`${replayAddress(code, round.number)}?at=${best.generation}`}
          target="_blank"
          rel="noopener"
        >
          {t('See it in the replay')}
        </PageLink>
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
        <p>{t('Not one of them died.')}</p>
      ) : (
        <ul class={styles.bars}>
          {(['lonely', 'overcrowded'] as const).map((fate) => (
            <Bar
              key={fate}
              fate={fate}
              name={fate === 'lonely' ? t('Loneliness') : t('Overcrowding')}
              figure={t('{deer, number} ({share, number, percent})', {
                deer: lives[fate],
                share: lives[fate] / deaths,
              })}
              share={lives[fate] / deaths}
            />
          ))}
        </ul>
      )}
      <p class={layout.quiet}>
        {t('{born, plural, =0 {No deer were} one {# deer was} other {# deer were}} born in the herd.', {
          born: lives.born,
        })}
      </p>
    </>
  );
}

function Shapes({ shapes }: { shapes: HerdShape[] }) {
  if (shapes.length === 0)
    return (
      <p>
        {t(
          'We looked at {moments, plural, one {# moment} other {# moments}}, and saw no shape that has a name.',
          { moments: momentsLookedAt },
        )}
      </p>
    );
  return (
    <>
      <ul class={styles.shapes}>
        {shapes.slice(0, mostShapes).map(({ apgcode, example, count }) => (
          <li key={apgcode}>
            <PatternIcon cells={example} size="1.3em" />
            {commonName(apgcode)} {count > 1 && `× ${formatNumber(count)}`}
          </li>
        ))}
      </ul>
      <p class={layout.quiet}>
        {t(
          'We looked at {moments, plural, one {# moment} other {# moments}} of the round, and counted the most seen at once.',
          { moments: momentsLookedAt },
        )}
      </p>
    </>
  );
}

interface ForestStoryProps {
  code: string;
  round: ForestRound;
  player: Player;
  names: PlayerNames;
  words: ForestStoryWords;
}

function Findings({ code, round, player: { seat, colony, placements }, names, words }: ForestStoryProps) {
  const team = colonyById(round, colony)!.team !== null;
  const task = useReplayTask(code, round.number, (worker, file) => worker.call('story', [file, seat]));
  const found = task.status === 'done' ? task.output : undefined;
  return (
    <>
      {found && <OwnTip {...found} round={round} names={names} colony={colony} />}
      <div class={styles.parts}>
        <div>
          <h3>{words.best}</h3>
          {placements === 0 && <p>{words.nothingPlaced}</p>}
          {placements > 0 && !found && <Unfinished task={task} />}
          {found?.best && <Best code={code} round={round} best={found.best} team={team} words={words} />}
        </div>
        <div>
          <h3>{team ? t('What your team’s deer died of') : t('What your deer died of')}</h3>
          <Deaths lives={round.lives[colony] ?? { born: 0, lonely: 0, overcrowded: 0 }} />
        </div>
        <div>
          <h3>{team ? t('Shapes in your team’s herd') : t('Shapes in your herd')}</h3>
          {found ? <Shapes shapes={found.shapes} /> : <Unfinished task={task} />}
        </div>
      </div>
    </>
  );
}

export function ForestStory(props: ForestStoryProps) {
  const { round, player, words } = props;
  if (round.forest.generation === 0) return <p>{t('The round was stopped before the forest ran.')}</p>;
  const hadDeer = membersOf(round, player.colony).some(({ placements }) => placements > 0);
  return hadDeer ? <Findings {...props} /> : <p>{words.nothingPlaced}</p>;
}
