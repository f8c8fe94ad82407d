// `npm run balance [-- --rounds N --seed N --only NAME,NAME]`: plays the experiments, and fails if a demand is not met.
import { parseArgs } from 'node:util';
import { type Experiment, seedsFor } from './experiment';
import { late, seats, teams } from './fairness';
import { bots, firstRound, playNow } from './levels';
import { meadows } from './meadows';
import { idling, suspense } from './minutes';
import { blueprint, strategies } from './skill';
import { ticks } from './ticks';

const experiments = new Map<string, Experiment>(
  Object.entries({
    meadows,
    strategies,
    bots,
    'first-round': firstRound,
    'play-now': playNow,
    seats,
    teams,
    late,
    suspense,
    idling,
    blueprint,
    ticks,
  }),
);

function stop(sentence: string): never {
  console.error(sentence);
  process.exit(2);
}

function readFlags() {
  const text = (usual: string) => ({ type: 'string', default: usual }) as const;
  try {
    return parseArgs({
      options: { rounds: text('100'), seed: text('1'), only: text([...experiments.keys()].join()) },
    }).values;
  } catch (error) {
    return stop(`${(error as Error).message}\nThe flags are --rounds N, --seed N and --only NAME,NAME.`);
  }
}

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  return stop(`--${flag} must be a whole number of at least ${least}, not "${text}".`);
}

const flags = readFlags();
const rounds = wholeNumber('rounds', flags.rounds, 2);
const seed = wholeNumber('seed', flags.seed, 0);
const names = flags.only.split(',');
const unknown = names.find((name) => !experiments.has(name));
if (unknown !== undefined)
  stop(`There is no experiment "${unknown}". Choose from: ${[...experiments.keys()].join(', ')}.`);

console.log(`${rounds} rounds a figure, seed ${seed}. Brackets hold 95% confidence intervals.`);
const verdicts: boolean[] = [];
for (const name of names) {
  console.log(`\n## ${name}\n`);
  for (const { what, measured, demand } of experiments.get(name)!(seedsFor(name, seed, rounds))) {
    if (demand) verdicts.push(demand.met);
    console.log(
      demand
        ? `${demand.met ? 'pass' : 'FAIL'}  ${what}: ${measured} [${demand.text}]`
        : `      ${what}: ${measured}`,
    );
  }
}
console.log(`\n${verdicts.filter(Boolean).length} of ${verdicts.length} demands are met.`);
if (verdicts.includes(false)) process.exitCode = 1;
