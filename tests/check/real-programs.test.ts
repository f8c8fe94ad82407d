// Right and wrong programs in real Java and Python, in many printing styles, on seeded forests.
// Set FORESTS to try more of them.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { checkOutput, summaryOf } from '@deerwood/shared/check/check';
import { makeArray } from '@deerwood/shared/check/source-code';
import { below, seededRandom } from '@deerwood/shared/life/random';
import { beforeAll, describe, expect, test } from 'vitest';
import { programs } from '../support/programs';

const forestsEach = Number(process.env.FORESTS ?? 2);
const steps = 4;
const sourceOf = (name) => fileURLToPath(new URL(`programs/${name}`, import.meta.url));

const everywhere =
  'right updatesInPlace countsItself skipsBorder missesNeighbour wrongRule wrapsOneAxis wrapsOneSide swapsRowsAndColumns indexOutOfBounds';
const languages = [
  {
    name: 'Java',
    path: programs.java.path,
    source: sourceOf('Life.java'),
    versions: everywhere,
    styles: 'arrays deep booleans prompted framed table labelled coloured noughts walled tabs',
  },
  {
    name: 'Python',
    path: programs.python.path,
    source: sourceOf('life.py'),
    versions: `${everywhere} ignoresEdgeNeighbours wrongNeighbourhood sharesRows neverAdvances`,
    styles: 'lists nested characters spaces spread stripped emoji blocks colours unparted',
  },
];

const shareOf = (runs, isCounted) => runs.filter(isCounted).length / runs.length;

function jobsFor({ versions, styles }) {
  const random = seededRandom(1);
  const job = (version, style, edges, density) => {
    const height = 8 + below(random, 8);
    const width = version === 'swapsRowsAndColumns' ? height : 8 + below(random, 12);
    const row = () => Array.from({ length: width }, () => Number(random() < density)).join('');
    return { version, style, edges, density, rows: Array.from({ length: height }, row) };
  };
  return versions
    .split(' ')
    .flatMap((version) =>
      styles
        .split(' ')
        .flatMap((style) =>
          ['island', 'torus'].flatMap((edges) =>
            Array.from({ length: forestsEach }, (_, i) => job(version, style, edges, i % 2 ? 0.15 : 0.38)),
          ),
        ),
    );
}

for (const language of languages) {
  describe.skipIf(!language.path)(`programs in ${language.name}`, () => {
    let runs = [];
    beforeAll(() => {
      const jobs = jobsFor(language);
      const input = jobs.map(({ version, style, edges, rows }) =>
        [version, style, edges, steps, ...rows].join(' '),
      );
      const env = { ...process.env, PYTHONUTF8: '1' };
      const options = { input: input.join('\n'), encoding: 'utf8', maxBuffer: 2 ** 28, env } as const;
      const outputs = execFileSync(language.path, [language.source], options).split('\0');
      runs = jobs.map((job, i) => {
        const result = checkOutput(outputs[i]);
        return { ...job, output: outputs[i], said: result.ok ? summaryOf(result.value) : result.error };
      });
    });
    const described = (some) =>
      some.map(
        ({ version, style, edges, said, output }) =>
          `${version} ${style} ${edges}: ${JSON.stringify(said)}\n${output}`,
      );

    test('no right one is blamed, and its edges are told', () => {
      const right = runs.filter(({ version }) => version === 'right');
      const isPassed = ({ said, edges }) => said.ok && [edges, 'either'].includes(said.edges);
      const lively = right.filter(({ density }) => density > 0.3);
      expect(
        shareOf(lively, ({ said, edges }) => said.edges === edges && said.generations === steps + 1),
      ).toBeGreaterThan(0.95);
      expect(described(right.filter((run) => !isPassed(run)))).toEqual([]);
    });

    test('no bug is misnamed, even in a sparse forest', () => {
      expect(
        described(runs.filter(({ version, said }) => 'ok' in said && said.cause && said.cause !== version)),
      ).toEqual([]);
    });

    test('in a lively forest, every bug is found, and nearly always told from all the others', () => {
      const wrong = runs.filter(({ version, density }) => version !== 'right' && density > 0.3);
      const isFound = ({ version, said }) => said.cause === version || said.couldBe?.includes(version);
      expect(described(wrong.filter((run) => !isFound(run)))).toEqual([]);
      expect(shareOf(wrong, ({ version, said }) => said.cause === version)).toBeGreaterThan(0.99);
    });

    test('a bug that passes is among those that the forest is said to be too tame for', () => {
      const passed = runs.filter(({ version, said }) => version !== 'right' && said.ok);
      expect(described(passed.filter(({ said }) => said.untested.length === 0))).toEqual([]);
    });
  });
}

test.skipIf(!programs.python.path)(
  'a forest copied for Python is that forest, by row and then column',
  () => {
    const code = `${makeArray('Python', { width: 4, height: 3 }, [[3, 1]])}print(len(forest), forest[1])`;
    expect(execFileSync(programs.python.path, ['-c', code], { encoding: 'utf8' }).trim()).toBe(
      '3 [0, 0, 0, 1]',
    );
  },
);
