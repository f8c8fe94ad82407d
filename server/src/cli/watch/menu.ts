// The starting forests that `deerwood watch` offers: what it was given, a random one, and the library.
import { conway, type Rule } from '@deerwood/shared/life/rule';
import { library, type PatternGroup } from '@deerwood/shared/patterns/library';
import { countDeer, type Pattern, patternOfCells } from '@deerwood/shared/patterns/pattern';
import type { ForestFlags } from '../forest/flags';
import { ruleFrom, type StartingForest, setUpPattern, setUpRandom } from '../forest/input';
import { type Screen, viewSize } from './screens';
import { text } from './text';

export interface Choice {
  name: string;
  description: string;
  rule: Rule;
  /** Throws a CommandError if the pattern does not fit the size asked for. */
  setUp(screen: Screen): StartingForest;
}

const liveliestFirst: PatternGroup[] = ['methuselah', 'gun', 'spaceship', 'oscillator', 'still-life'];
const usualDensityPercent = 30;
/** Enough margin for every methuselah in the library to settle before its gliders reach the shore. */
const usualGenerations = 1400;

export function listChoices(given: Pattern | undefined, flags: ForestFlags): Choice[] {
  const { rule } = ruleFrom(flags);
  const { density = usualDensityPercent, generations = usualGenerations } = flags;
  const choiceOf = (name: string, description: string, pattern: Pattern): Choice => ({
    name,
    description,
    rule: rule ?? pattern.rule ?? conway,
    setUp: () => setUpPattern(flags, pattern, generations),
  });
  // A name comes from a stranger's file, and must not give orders to the terminal.
  const givenName = given?.name?.replace(/\p{C}/gu, ' ').slice(0, 60) ?? text.yourPattern;
  return [
    ...(given ? [choiceOf(givenName, text.aboutYourPattern(countDeer(given)), given)] : []),
    {
      name: text.random,
      description: text.aboutRandom(density),
      rule: rule ?? conway,
      setUp: (screen) => setUpRandom(flags, density, viewSize(screen)),
    },
    ...liveliestFirst
      .flatMap((group) => library.filter((pattern) => pattern.group === group))
      .map(({ name, description, cells }) => choiceOf(name, description, patternOfCells(cells))),
  ];
}
