// What each puzzle of the trail asks, its hint, and what it teaches about real rounds.
import { t } from '../i18n';
import type { TrailId } from './chapters';

interface PuzzleWords {
  task: string;
  hint: string;
  /** Shown once it is solved. */
  moral: string;
}

export const trailWords: Record<TrailId, PuzzleWords> = {
  'keep-three-alive': {
    task: t('Place three deer so that they live. Can you even end up with more?'),
    hint: t(
      'A deer needs 2 or 3 neighbours. An empty cell with exactly 3 gets a new deer. Try a corner shape.',
    ),
    moral: t('Deer live only in company, so in a round always place them close together.'),
  },
  'wake-the-herd': {
    task: t('This herd is asleep. Add one deer to wake it, and win as much land as you can.'),
    hint: t('Your deer need not touch the herd. Try cells that are one step further out, above it.'),
    moral: t('A herd that stands still wins nothing. One deer can set it going again.'),
  },
  'six-stand-still': {
    task: t('Place exactly six deer so that nothing ever changes.'),
    hint: t('Every deer needs 2 or 3 neighbours, and no empty cell may have exactly 3. Try a ring.'),
    moral: t('Shapes like this never spread. They are only good as walls.'),
  },
  'not-a-blinker': {
    task: t('Make a shape that changes and then comes back, over and over. Three in a row is too easy!'),
    hint: t('Try two rows of three, one above the other and shifted by a cell.'),
    moral: t('A shape can look busy and win no land. When your herd only blinks, it needs new deer.'),
  },
  'open-ground': {
    task: t('Place one R-pentomino where it wins most new land.'),
    hint: t(
      'Land that is yours already wins you nothing, and nor does the sea. Go as far out as you can, and turn it.',
    ),
    moral: t('Aim for open ground, beyond your border. It is the habit that wins most rounds.'),
  },
  'vanishing-act': {
    task: t('Your deer must last for at least 10 generations, and then all die out. Use as few as you can.'),
    hint: t('Straight lines do surprising things. Try them in different lengths.'),
    moral: t('The deer are gone, but look: in a round, all that they walked on would stay your land.'),
  },
  'long-life': {
    task: t('Place five deer. How long can you keep the forest changing?'),
    hint: t('Keep all five touching, in a lopsided shape that fits a 3 × 3 square.'),
    moral: t(
      'Lopsided shapes stay busy longest. The best five is the R-pentomino, the first stamp in your tray.',
    ),
  },
  'spread-out': {
    task: t('Place three R-pentominoes, and win as much land as you can.'),
    hint: t('Herds that meet get in each other’s way. Put them far apart, and turn each to grow outwards.'),
    moral: t('Spread your stamps around your border. Two in one spot win little more than one.'),
  },
  'fly-north-west': {
    task: t('Make a shape that travels towards the top left corner. Use as few deer as you can.'),
    hint: t(
      'Five deer are enough: a row of three, one under its left end, and one two cells under its middle.',
    ),
    moral: t(
      'A glider leaves a trail of your land, and you can place near any of it. Use one to reach far away.',
    ),
  },
  'soft-spot': {
    task: t('You are surrounded. Take as much of your rival’s land as you can.'),
    hint: t('Your rival’s deer fight back, and empty land does not. Where are there none?'),
    moral: t('Attack where your rival has land but no deer.'),
  },
  'across-the-wrap': {
    task: t('A wall stands between you and your rival. Take their land with two spaceships.'),
    hint: t('The left edge joins the right edge. Send them the other way, through the gaps.'),
    moral: t('On a torus, your nearest neighbour may be behind you.'),
  },
  'stop-the-glider': {
    task: t('A glider is coming. Put up to seven deer in its way, so that all is calm as soon as it can be.'),
    hint: t('Your deer must live until it arrives. Try a square of four, and move it about.'),
    moral: t('A block costs four deer, and stops a raid before it starts.'),
  },
  'glider-stream': {
    task: t(
      'Two streams of gliders are coming. One is being eaten. Stop the other, and lose as little land as you can.',
    ),
    hint: t(
      'Copy the eater that works: turned the same way, and just as far to the side of the gliders’ path.',
    ),
    moral: t('The right shape in the right place guards your land for ever, and costs nothing more.'),
  },
  'silence-the-gun': {
    task: t(
      'That gun fires gliders into your land. Break it with a spaceship, and lose as little as you can.',
    ),
    hint: t('Aim straight up at the middle of the gun. Start as near to it as you can.'),
    moral: t('Strike where the trouble comes from. It is cheaper than stopping every attack.'),
  },
  'first-meadow': {
    task: t('Take the meadow: end with more land in it than your rival, and cover as much of it as you can.'),
    hint: t('An R-pentomino grows lopsided. Watch which way, then turn it towards the meadow.'),
    moral: t(
      'A meadow is small, but it pays like a big piece of the forest. Turn your stamp to grow into it.',
    ),
  },
  'long-shot': {
    task: t('This meadow is too far for an R-pentomino. Take it anyway.'),
    hint: t('Send a glider along the diagonal. The nearer the middle it passes, the more it covers.'),
    moral: t('One cell holds a meadow that nobody else has reached. Be there first.'),
  },
  'behind-the-wall': {
    task: t('Your rival has walled off the meadow. Take it, and cover as much of it as you can.'),
    hint: t('You can place anywhere in the bright area, even on the far side of the wall.'),
    moral: t('A wall stops deer, but it does not stop your reach.'),
  },
  'three-meadows': {
    task: t('Hold all three meadows at the end.'),
    hint: t(
      'One is near, one is in a straight line, and one is along a diagonal. Remember that the edges wrap.',
    ),
    moral: t('Use each stamp for what it does best: bursts nearby, and travellers for far away.'),
  },
};
