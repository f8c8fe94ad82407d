// A Blueprint round for those who watch: the task while the designs are secret, and then the forest.
import { ForestShow } from '../../projector/forest-show';
import styles from '../../projector/projector.module.css';
import { RoomForest } from '../../projector/room-forest';
import { ReadyCount } from '../../scoreboard/ready-count';
import { text as scoreboardText } from '../../scoreboard/text';
import layout from '../../ui/layout.module.css';
import type { Projection, ReplayScreenProps, ScreenProps } from '../parts';

const text = {
  title: 'Design your opening',
  task: (deer: number, generations: number) =>
    `You have ${deer} deer. Draw them in secret, and test them. Then every design runs together for ${generations} generations, and most land wins.`,
  neverRevealed: 'This round ended before the designs were shown.',
};

function Screen({ link, round }: ScreenProps<'blueprint'>) {
  if (round.phase !== 'design') return <RoomForest link={link} round={round} />;
  return (
    <div class={styles.design}>
      <h1>{text.title}</h1>
      <p>{text.task(round.rules.budget, round.rules.generations)}</p>
      <ReadyCount round={round} class={styles.ready} />
    </div>
  );
}

function ReplayScreen(props: ReplayScreenProps<'blueprint'>) {
  const revealed = props.round.colonies.some(({ home }) => home);
  return revealed ? <ForestShow {...props} /> : <h1 class={layout.headline}>{text.neverRevealed}</h1>;
}

export const blueprintProjection: Projection<'blueprint'> = {
  Screen,
  ReplayScreen,
  nameOfMoment: ({ forest }, last) => scoreboardText.generationOf(forest.generation, last),
};
