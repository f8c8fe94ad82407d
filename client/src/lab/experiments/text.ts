// The words of the experiments.
import { publishedPercent } from '@deerwood/shared/lab/experiments/density';
import { figure } from '../text';

export const text = {
  title: 'Experiments',
  intro: 'Ask a question, and let the computer try it hundreds of times.',
  experiments: {
    density: {
      title: 'Density',
      summary: 'How few deer can start a forest that lasts? Do more deer at the start leave more at the end?',
    },
    chaos: { title: 'Chaos', summary: 'Two forests differ by just one deer. How long do they stay alike?' },
    fire: {
      title: 'Forest fire',
      summary: 'Fire jumps from tree to tree by chance. When does a small fire become a big one?',
    },
    'random-numbers': {
      title: 'Random numbers',
      summary: 'A computer cannot roll dice. See the sums that it does instead.',
    },
  },
  run: 'Run',
  pause: 'Pause',
  step: 'Step',
  reset: 'Start again',
  stop: 'Stop',
  csv: 'Save as CSV',
  progress: 'Progress',
  done: (done: number, total: number) => `${figure(done)} of ${figure(total)}`,
  stopped: (done: number, total: number) => `Stopped after ${figure(done)} of ${figure(total)}`,
  table: 'Show the numbers',
  generation: 'Generation',
  edges: { torus: 'Torus', island: 'Island' },

  density: {
    plan: 'Grow many forests',
    size: 'Forest size',
    side: (side: number) => `${side} × ${side}`,
    seeds: 'Forests at each density',
    run: 'Run the experiment',
    empty: 'No forests have been grown yet. Run the experiment, and their graphs will be here.',
    waiting: 'Growing the first forests…',
    axis: 'Density at the start (%)',
    question: 'What is the lowest density that lasts ten minutes?',
    speed: 'Generations a second',
    meaning: (generations: number) =>
      `Ten minutes is ${figure(generations)} generations. A density lasts if at least half of its forests do. A forest that only stands still or repeats is alive, but no longer changing.`,
    senses: { alive: 'Still alive', changing: 'Still changing' },
    lowest: (percent?: number) => (percent === undefined ? 'None' : `${percent}%`),
    line: (edges: string, sense: string) => `${edges}, ${sense.toLowerCase()}`,
    share: 'Forests (%)',
    zoom: 'Densities shown',
    zooms: { 100: 'All', 20: 'Up to 20%' },
    spread: 'In the graphs below, a line is the middle forest. Its band goes from the lowest to the highest.',
    measures: {
      survivors: { title: 'Original deer that never died', unit: 'Deer' },
      population: { title: 'Deer at the end', unit: 'Deer' },
      settledAt: { title: 'Time to settle', unit: 'Generations' },
    },
    start: 'Density',
    outOf: (some: number, all: number) => `${some} of ${all}`,
    range: (median: number, least: number, most: number) =>
      `${figure(median)} (${figure(least)} to ${figure(most)})`,
    columns: (deadline: number) => [
      'Edges',
      'Side',
      'Density (%)',
      'Seed',
      'Deer at the start',
      'Original deer that never died',
      'Deer at the end',
      'Settled at generation',
      'Period',
      `Alive at generation ${deadline}`,
      `Changing at generation ${deadline}`,
    ],
  },

  large: {
    title: 'One enormous forest',
    intro: `Scientists have found that a huge random forest thins out until about ${publishedPercent}% of its cells hold deer. Check them, with a million cells.`,
    run: 'Grow a million cells',
    again: 'Grow another',
    waiting: 'Sowing a million cells…',
    axis: 'Cells with deer (%)',
    ours: 'This forest',
    published: 'What scientists found',
    result: (percent: number, generation: number, seed: number) =>
      `Seed ${seed}, generation ${figure(generation)}: ${percent.toFixed(2)}% of the cells hold deer.`,
  },

  chaos: {
    difference: 'What is different?',
    kinds: { deer: 'One deer', edges: 'Torus or island', rules: 'The rules' },
    withDeer: ['With the deer', 'Without it'],
    ruleOf: ['First rule', 'Second rule'],
    another: 'Other deer',
    seed: (seed: number) => `Seed ${seed}`,
    lit: 'A lit cell is different in the other forest.',
    differing: 'Cells that differ',
    reading: (generation: number, cells: number) =>
      `Generation ${figure(generation)}: ${cells === 1 ? '1 cell differs' : `${figure(cells)} cells differ`}.`,
  },

  fire: {
    one: 'One fire',
    rule: 'The middle tree is struck by lightning. A burning tree gets one try at each of the four trees beside it, then it is ash.',
    chance: (percent: number) => `Chance that fire jumps: ${percent}%`,
    light: 'Light a fire',
    picture: 'The trees: green, burning or burnt',
    ready: 'Choose a chance, then light a fire.',
    burning: 'Burning…',
    out: (trees: number, percent: number) =>
      `The fire is out. It burnt ${trees === 1 ? '1 tree' : `${figure(trees)} trees`}: ${percent.toFixed(1)}% of the forest.`,
    many: 'Every chance',
    manyIntro: (fires: number) =>
      `Light ${fires} fires at each chance. The line is the middle fire, and its band goes from the smallest to the biggest.`,
    run: 'Try every chance',
    empty: 'No fires have been counted yet. Their graph will be here.',
    waiting: 'Lighting the first fires…',
    axis: 'Chance that fire jumps (%)',
    burnt: 'Forest burnt (%)',
    tipping: (percent: number) =>
      `From a chance of ${percent}%, most fires burn over half of the forest. Does Life have a tipping point too? Look at the density experiment.`,
    seed: 'Seed',
    spread: ['Smallest fire (%)', 'Middle fire (%)', 'Biggest fire (%)'],
  },

  random: {
    recipe: 'The recipe',
    intro: (below: number) =>
      `Start with a seed. Multiply, add, and keep only the last two digits: that is your random number, and the next sum starts from it. A number under ${below} puts a deer in the next cell.`,
    times: 'Multiply by',
    plus: 'Then add',
    wrong: 'Type a whole number from 0 to 99.',
    next: 'Next number',
    fill: 'Fill the forests',
    forests: ['First forest', 'Second forest'],
    seeds: ['First seed', 'Second seed'],
    waiting: 'No numbers yet.',
    product: (from: number, times: number, product: number) => `${from} × ${times} = ${product}`,
    sum: (product: number, plus: number, sum: number) => `${product} + ${plus} = ${sum}`,
    keep: (number: number, deer: boolean) => `Keep ${number}: ${deer ? 'a deer!' : 'no deer'}`,
    cell: (number: number, deer: boolean) => `${number}, ${deer ? 'deer' : 'empty'}`,
    undrawn: 'no number yet',
    loop: (length: number) => `These numbers repeat after ${length}.`,
    same: 'The same seed gives the same forest, every time. Now change one of the seeds.',
    different: 'Another seed gives other numbers. Can you find a bad recipe, one that makes stripes?',
  },
};
