// Lesson 3: how the number of deer at the start, and the forest's edges, change what happens.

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
import type { Lesson } from './lesson';
import { howMany, inWords } from './questions';
import { island, outcomeOf, tallyOf } from './start';

const thinWood = { side: usualPlan.side, percent: 5, seed: 1 };
const comparedPercents = [thinWood.percent, 30, 80];
const endings = () =>
  comparedPercents.map((percent) => ({ percent, ...outcomeOf({ ...thinWood, percent }) }));

const glider = moved(libraryPattern('glider').cells, 2, 2);
const onTorus = { grid: { ...island(12), edges: 'torus' as const }, cells: glider };
const onIsland = { grid: island(12), cells: glider };

function lowestDensities(): string {
  const trials = [...densityTrials(usualPlan)];
  const findings = bothEdges.map((edges) => {
    const rows = densityRows(trials, edges, tenMinutesAt(1));
    return `${edges}: still alive from ${lowestLasting(rows, 'alive')}%, still changing from ${lowestLasting(rows, 'changing')}%`;
  });
  return `With the experiment as it opens, and counting a density when half of its forests last, ${findings.join('; ')}. The two differ because one block is alive for ever, and never changes. “Still changing” depends much on size: try a larger forest, where lower densities last.`;
}

export const densityAndEdges: Lesson = {
  id: 'density-and-edges',
  summary: 'Do more deer at the start mean more deer at the end? And what happens at the edge of the world?',
  minutes: 25,
  steps: [
    {
      title: 'Thin and thick',
      says: `Density is the share of cells that start with a deer. This forest has ${thinWood.percent}%. Turn the speed up, and run it until it settles. Then open “New”, fill the forest with ${comparedPercents[1]}% and ${comparedPercents[2]}%, and run those too. “Graph” counts the deer for you.`,
      beside: thinWood,
      questions: [
        inWords('patterns', 'How does the density change the patterns that you see?', () => {
          const each = endings().map(
            ({ percent, generation, population }) =>
              `${percent}% settles at generation ${generation} with ${population} deer`,
          );
          return `With seed ${thinWood.seed}: ${each.join('; ')}. Thin forests die of loneliness and thick ones of overcrowding. The shapes left over are of the same few kinds.`;
        }),
        inWords(
          'survivors',
          'The graph counts the original deer that have never died. How does density change that number?',
          () => {
            const each = endings().map(
              ({ percent, survivors, started }) => `${survivors} of ${started} at ${percent}%`,
            );
            return `With seed ${thinWood.seed}: ${each.join(', ')}. Hardly any survive at any density. A deer lasts only if it is in a stable shape from the start and nothing reaches it, which is likeliest in a thin forest.`;
          },
        ),
      ],
    },
    {
      title: 'Hundreds of forests',
      says: 'One forest might just be lucky, so scientists try many. Run the experiment. It grows lots of forests at each density, and checks on them after ten minutes of forest time.',
      beside: 'density',
      questions: [
        inWords(
          'lowest',
          'What is the lowest density that lasts ten minutes? Give one answer for “still alive” and one for “still changing”. Why are they different?',
          lowestDensities,
        ),
      ],
    },
    {
      title: 'A world with no edge',
      says: 'This forest is a torus: walk off one side, and you come back on the other. Follow the glider.',
      beside: onTorus,
      picture: { caption: 'A glider', ...onTorus },
      questions: [
        howMany(
          'round-trip',
          'How many generations does the glider take to get back to where it began?',
          () => outcomeOf(onTorus).period,
          `It moves one cell every 4 generations, and the forest is ${onTorus.grid.width} cells wide.`,
        ),
      ],
    },
    {
      title: 'The shore',
      says: 'Here is the same glider on an island. Nothing can live in the water.',
      beside: onIsland,
      questions: [
        inWords('shore', 'What happens to the glider now? Why?', () => {
          const { generation, census } = outcomeOf(onIsland);
          return `By generation ${generation} it has turned into this: ${tallyOf(census)}. The deer that it needs next would have to be born in the water.`;
        }),
      ],
    },
    {
      title: 'Island or torus?',
      says: 'Choose “Torus or island”, so that the same deer start in both kinds of forest. Run them side by side.',
      beside: 'chaos',
      questions: [
        inWords(
          'edges',
          'Where do the differences begin? What changes between an island and a torus?',
          () => {
            const [torus, shore] = bothEdges.map((edges) => outcomeOf({ ...thinWood, percent: 30, edges }));
            return `They begin along the edges, where island cells have fewer neighbours, and creep inwards. From the same deer, the torus settles at generation ${torus!.generation} with ${torus!.population} deer and the island at ${shore!.generation} with ${shore!.population}. Only on a torus can a glider last.`;
          },
        ),
      ],
    },
  ],
};
