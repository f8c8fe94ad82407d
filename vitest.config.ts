// Which tests each command runs. `npm test` runs the quick ones, and `npm run test:all` runs the slow ones too.
import { availableParallelism } from 'node:os';
import { defaultExclude, defineConfig, type TestUserConfig } from 'vitest/config';
import { BaseSequencer, parseCLI, type TestSpecification } from 'vitest/node';

const unit = '{shared,server,client}/src/**/*.test.ts';
const all = [unit, 'tests/**/*.test.ts'];
/** Every unit test, the server over real sockets and real SQLite, and one round in a browser. */
const quick = [
  unit,
  'tests/integration/**/*.test.ts',
  'tests/classes/{access,periods,students,work}.test.ts',
  'tests/storage/{process,sqlite}.test.ts',
  'tests/browser/round.test.ts',
];

/** `npm test -- NAME` finds a slow test too. */
const namesFiles =
  parseCLI(['vitest', ...process.argv.slice(2)], { allowUnknownOptions: true }).filter.length > 0;

const provide = { needsOnlyChromium: true };
const filesByMode: Record<string, TestUserConfig> = {
  quick: namesFiles ? { include: all } : { include: quick, provide },
  slow: { include: all, exclude: [...quick, ...defaultExclude] },
  pictures: { include: ['tests/pictures/pictures.ts'], provide },
};

/** These keep one core busy for a minute or so. Begun last, they would leave the other cores waiting. */
const longest = /simulation\.test|from-source\.test|failover\.test/;
/** On Node 20, once Playwright has run in a process, every promise there is slower. */
const inBrowser = /tests\/(browser\/|release\/browser-)/;

class LongestFirstBrowserLast extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const turnOf = ({ moduleId }: TestSpecification) =>
      Number(inBrowser.test(moduleId)) - Number(longest.test(moduleId));
    return (await super.sort(files)).sort((a, b) => turnOf(a) - turnOf(b));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    ...(filesByMode[mode] ?? { include: all }),
    globalSetup: 'tests/support/name-missing-programs.ts',
    setupFiles: ['tests/support/seed-properties.ts', 'tests/support/time-limits.ts'],
    // No test mocks a module, so files can share a process and what it has loaded.
    isolate: false,
    // Tests of several parts spend much of their time waiting, so one more worker than cores keeps those busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongestFirstBrowserLast },
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
