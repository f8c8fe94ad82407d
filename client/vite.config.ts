// Builds the client, with a compressed copy of each file for the server to choose from.
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, constants, gzipSync, type InputType } from 'node:zlib';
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

/** The tightest compression saves a few per cent and takes seconds. The two scripts of a first placement are worth it. */
const isLarge = (content: InputType) => (content as Buffer).length >= 60_000;

async function gzip(content: InputType): Promise<Buffer> {
  if (!isLarge(content)) return gzipSync(content, { level: 9 });
  const { gzipAsync } = await import('@gfx/zopfli');
  return Buffer.from(await gzipAsync(content as Buffer, { numiterations: 3 }));
}

const brotli = async (content: InputType): Promise<Buffer> =>
  brotliCompressSync(content, {
    params: { [constants.BROTLI_PARAM_QUALITY]: isLarge(content) ? 11 : 7 },
  });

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
      // Browsers ask for brotli only over https, so a classroom needs gzip.
      compression({
        algorithms: [defineAlgorithm(gzip), defineAlgorithm(brotli)],
        filename: (_, { algorithm }) => (algorithm === gzip ? '[path][base].gz' : '[path][base].br'),
        include: /\.(js|css|svg|txt)$/,
        threshold: 500,
      }),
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
      rolldownOptions: { output: { codeSplitting: { groups: scriptGroups } } },
    },
  };
}

export default clientConfig();
