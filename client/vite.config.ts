// Builds the client, with a compressed copy of each file for the server to choose from.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { constants, type InputType } from 'node:zlib';
import preact from '@preact/preset-vite';
import { normalizePath, type Plugin, type Rolldown, type UserConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { licenceNotices } from '../scripts/licence-notices.ts';
import { englishMessages, translatedBuild } from '../scripts/translated-build.ts';

/** Gives a worker the engine's kernel, which a page goes without. */
const simdKernel: Plugin = {
  name: 'simd-kernel',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^#simd$/ },
    handler: () =>
      normalizePath(fileURLToPath(new URL('../shared/src/life/simd/kernel.ts', import.meta.url))),
  },
};

/** A package goes whole into one script. With a copy of its own, the first script takes only what a snapshot needs. */
const inflateAlone: Plugin = {
  name: 'inflate-alone',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^fflate$/ },
    async handler(id, importer) {
      return importer?.endsWith('/saved-forest.ts')
        ? `${(await this.resolve(id, importer))!.id}?snapshots`
        : null;
    },
  },
};

/**
 * A room comes in four scripts, each with all that it imports. Over plain http a browser asks for only six files at a
 * time, so dozens of small ones would keep a player's "Join" waiting in line. One script also compresses better.
 */
const scriptGroups: Rolldown.CodeSplittingGroup[] = [
  { name: 'game', tags: ['$initial'], priority: 3 },
  { name: 'forest', test: /src[\\/]rounds[\\/]live[\\/]player-screen\.tsx$/, priority: 2 },
  {
    name: 'in-round',
    test: /src[\\/](play[\\/]((forest|room)-extras|host-buttons)|board[\\/]landmarks|lessons[\\/]room-outbox)\.tsx?$/,
    priority: 1,
  },
  {
    name: 'between-rounds',
    test: /src[\\/](play[\\/]between-rounds|rounds[\\/]\w+[\\/]player-screen)\.tsx$/,
  },
];

/**
 * What the other pages share would come in up to fifty scripts, most of them under 1 KB. Each list here becomes one,
 * with whatever it imports that no earlier script has.
 */
const sharedScripts = {
  'puzzle-parts': ['puzzles/(checker|trail|trail-words|daily-results|stars)'],
  'page-parts': [
    'ui/(state-note|table|sheet|text-area|nav-bar|edges-options)',
    'lab/(lab-nav|reading-page)',
    'classes/(words|due-dates|classes.module)',
    '(sync/fetched|set-up/set-up|numbers|check/printout|patterns/marks)',
  ],
  'lesson-parts': [
    'lessons/(lessons|grids|marks|mark-grid|answer-store|save-status|class.module)',
    '(activities/marking|check/wording)',
  ],
  files: ['browser/download', 'set-up/link'],
  'teacher-parts': ['classes/(teacher-key|keep-class|with-class)'],
};

const sharedGroups = Object.entries(sharedScripts).map(([name, paths]) => {
  const listed = new RegExp(`/src/(${paths.join('|')})\\.(tsx?|css)$`);
  return { name, test: (id: string) => listed.test(normalizePath(id)) };
});

/** Zopfli's gzip is 4% smaller than zlib's. More blocks than this take over twice as long, and save a few bytes. */
async function zopfli(content: InputType): Promise<Buffer> {
  const { gzipAsync } = await import('@gfx/zopfli');
  return Buffer.from(await gzipAsync(content as Buffer, { numiterations: 1, blocksplittingmax: 10 }));
}

/** The tightest compression takes seconds. Only the two scripts of a first placement are worth it. */
const firstScripts = /\b(index|forest)-[\w-]{8}(\.[\w-]+)?\.js$/;

// Browsers ask for brotli only over https, so a classroom needs gzip.
const compressedCopies = () => [
  compression({ algorithms: [defineAlgorithm(zopfli), 'brotliCompress'], include: firstScripts }),
  compression({
    algorithms: [
      'gzip',
      defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: 7 } }),
    ],
    include: /\.(js|css|svg|txt)$/,
    exclude: firstScripts,
    threshold: 500,
  }),
];

/** A script lists the classes of its styles. Names that share an ending compress far better than the usual ones. */
function shortClassName(name: string, file: string): string {
  const path = normalizePath(file).replace(/^.*\/src\/|\?.*$/g, '');
  return `${name}_${createHash('sha256').update(path).digest('hex').slice(0, 6)}`;
}

/** A test passes its own folder of translations. */
export function clientConfig(localesFolder?: string): UserConfig {
  const notices = licenceNotices();
  return {
    // Relative to the page's <base>, so that one build works under any path.
    base: './',
    plugins: [
      translatedBuild(localesFolder),
      inflateAlone,
      preact(),
      notices.gather,
      notices.write,
      ...compressedCopies(),
    ],
    worker: {
      plugins: () => [englishMessages(), simdKernel, notices.gather],
      // The server lets the scripts in this folder compile WebAssembly, and no others.
      rolldownOptions: { output: { entryFileNames: 'assets/workers/[name]-[hash].js' } },
    },
    css: { modules: { generateScopedName: shortClassName } },
    build: {
      // The content security policy allows no data: addresses for fonts.
      assetsInlineLimit: 0,
      // A browser without preloading only fetches a page's scripts one after another.
      modulePreload: { polyfill: false },
      rolldownOptions: { output: { codeSplitting: { groups: [...scriptGroups, ...sharedGroups] } } },
    },
  };
}

export default clientConfig();
