// Lesson 3: how the number of deer at the start, and the forest's edges, change what happens.

import { t } from '../i18n';
import {
  bothEdges,
  densityRows,
  densityTrials,
  lowestLasting,
  tenMinutesAt,
  usualPlan,
} from '../lab/experiments/density';
import { moved } from '../life/cells';
import { libraryPattern } from '../patterns/library';
import { defineLesson, howMany, inWords, researched } from './lesson';
import { endingOf, island, listOf, outcomeOf, tallyOf } from './start';

const densities = { thin: 5, middling: 30, thick: 80 };
const thinWood = { side: usualPlan.side, percent: densities.thin, seed: 1 };
const endings = () =>
  Object.values(densities).map((percent) => ({ percent, ...outcomeOf({ ...thinWood, percent }) }));

const glider = moved(libraryPattern('glider').cells, 2, 2);
const onTorus = { grid: { ...island(12), edges: 'torus' as const }, cells: glider };
const onIsland = { grid: island(12), cells: glider };

function lowestDensities() {
  const trials = [...densityTrials(usualPlan)];
  const [torus, shore] = bothEdges.map((edges) => densityRows(trials, edges, tenMinutesAt(1)));
  return {
    torusAlive: lowestLasting(torus!, 'alive')!,
    torusChanging: lowestLasting(torus!, 'changing')!,
    islandAlive: lowestLasting(shore!, 'alive')!,
    islandChanging: lowestLasting(shore!, 'changing')!,
  };
}

export const densityAndEdges = defineLesson({
  id: 'density-and-edges',
  summary: t(
    'Do more deer at the start mean more deer at the end? And what happens at the edge of the world?',
  ),
  minutes: 25,
  steps: [
    {
      title: t('Thin and thick'),
      says: t(
        'Density is the share of cells that start with a deer. This forest has {thin}%. Turn the speed up, and run it until it settles. Then open “New”, fill the forest with {middling}% and {thick}%, and run those too. “Graph” counts the deer for you.',
        densities,
      ),
      beside: thinWood,
      items: [
        inWords('patterns', t('How does the density change the patterns that you see?'), () => {
          const each = endings().map(({ percent, generation, population }) =>
            t(
              '{percent}% settles at generation {generation, number} with {population, plural, one {# deer} other {# deer}}',
              { percent, generation, population },
            ),
          );
          return t(
            'With seed {seed}: {results}. Thin forests die of loneliness and thick ones of overcrowding. The shapes left over are of the same few kinds.',
            { seed: thinWood.seed, results: listOf(each) },
          );
        }),
        inWords(
          'survivors',
          t('The graph counts the original deer that have never died. How does density change that number?'),
          () => {
            const each = endings().map(({ percent, survivors, started }) =>
              t('{survivors, number} of {started, number} at {percent}%', { survivors, started, percent }),
            );
            return t(
              'With seed {seed}: {results}. Hardly any survive at any density. A deer lasts only if it is in a stable shape from the start and nothing reaches it, which is likeliest in a thin forest.',
              { seed: thinWood.seed, results: listOf(each) },
            );
          },
        ),
      ],
    },
    {
      title: t('Hundreds of forests'),
      says: t(
        'One forest might just be lucky, so scientists try many. Run the experiment. It grows lots of forests at each density, and checks on them after ten minutes of forest time.',
      ),
      beside: 'density',
      items: [
        researched(
          'lowest',
          t(
            'What is the lowest density that lasts ten minutes? Give one answer for “still alive” and one for “still changing”. Why are they different?',
          ),
          lowestDensities,
          (lowest) =>
            t(
              'With the experiment as it opens, and counting a density when half of its forests last, torus: still alive from {torusAlive}%, still changing from {torusChanging}%; island: still alive from {islandAlive}%, still changing from {islandChanging}%. The two differ because one block is alive for ever, and never changes. “Still changing” depends much on size: try a larger forest, where lower densities last.',
              lowest,
            ),
        ),
      ],
    },
    {
      title: t('A world with no edge'),
      says: t(
        'This forest is a torus: walk off one side, and you come back on the other. Follow the glider.',
      ),
      beside: onTorus,
      diagram: { caption: t('A glider'), ...onTorus },
      items: [
        howMany(
          'round-trip',
          t('How many generations does the glider take to get back to where it began?'),
          () => endingOf(onTorus).period,
          (answer) =>
            t(
              'The answer is {answer, number}. It moves one cell every 4 generations, and the forest is {width, plural, one {# cell} other {# cells}} wide.',
              { answer, width: onTorus.grid.width },
            ),
        ),
      ],
    },
    {
      title: t('The shore'),
      says: t('Here is the same glider on an island. Nothing can live in the water.'),
      beside: onIsland,
      items: [
        inWords('shore', t('What happens to the glider now? Why?'), () => {
          const { generation, census } = outcomeOf(onIsland);
          return t(
            'By generation {generation, number} it has turned into this: {shapes}. The deer that it needs next would have to be born in the water.',
            { generation, shapes: tallyOf(census) },
          );
        }),
      ],
    },
    {
      title: t('Island or torus?'),
      says: t(
        'Choose “Torus or island”, so that the same deer start in both kinds of forest. Run them side by side.',
      ),
      beside: 'chaos',
      items: [
        inWords(
          'edges',
          t('Where do the differences begin? What changes between an island and a torus?'),
          () => {
            const [torus, shore] = bothEdges.map((edges) => outcomeOf({ ...thinWood, percent: 30, edges }));
            return t(
              'They begin along the edges, where island cells have fewer neighbours, and creep inwards. From the same deer, the torus settles at generation {torusGeneration, number} with {torusDeer, plural, one {# deer} other {# deer}} and the island at {islandGeneration, number} with {islandDeer, number}. Only on a torus can a glider last.',
              {
                torusGeneration: torus!.generation,
                torusDeer: torus!.population,
                islandGeneration: shore!.generation,
                islandDeer: shore!.population,
              },
            );
          },
        ),
      ],
    },
  ],
});
