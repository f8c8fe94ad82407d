// Which tests each command runs. `npm test` runs the quick ones, and `npm run test:all` runs the slow ones too.
import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, parseCLI, type TestSpecification } from 'vitest/node';

/** The server over real sockets and real SQLite. */
const serverTests = [
  'tests/integration/**/*.test.ts',
  'tests/classes/{access,periods,students,work}.test.ts',
  'tests/storage/{process,sqlite}.test.ts',
];
const oneRound = 'tests/browser/round.test.ts';

const seeded = 'tests/support/seed-properties.ts';
const patience = { testTimeout: 180_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };
const inNode = { ...patience, setupFiles: seeded };
const inBrowser = { ...patience, testTimeout: 300_000 };

function project(
  name: string,
  include: string[],
  settings: object,
  exclude: string[] = [],
): TestProjectInlineConfiguration {
  // No test mocks a module, so files can share a process and what it has loaded.
  return {
    test: { ...settings, name, include, exclude: [...exclude, '**/node_modules/**'], isolate: false },
  };
}

const quick = [
  project('unit', ['{shared,server,client}/src/**/*.test.ts'], { setupFiles: seeded, testTimeout: 60_000 }),
  project('server', serverTests, inNode),
  project('round', [oneRound], inBrowser),
];
const slow = [
  project('browser', ['tests/browser/**/*.test.ts'], inBrowser, [oneRound]),
  project('system', ['tests/**/*.test.ts'], inNode, [...serverTests, 'tests/browser/**']),
];
const pictures = [project('pictures', ['tests/pictures/pictures.ts'], inBrowser)];

/** `npm test -- NAME` finds a slow test too. */
const namesFiles =
  parseCLI(['vitest', ...process.argv.slice(2)], { allowUnknownOptions: true }).filter.length > 0;
const all = [...quick, ...slow];
const projectsByMode: Record<string, typeof all> = { quick: namesFiles ? all : quick, slow, pictures };

/** These keep one core busy for a minute or so. Begun last, they would leave the other cores waiting. */
const longest = /simulation\.test|from-source\.test|failover\.test/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => Number(longest.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: 'tests/support/name-missing-programs.ts',
    // Tests of several parts spend much of their time waiting, so one more worker than cores keeps those busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongestFirst },
    projects: projectsByMode[mode] ?? all,
  },
}));
