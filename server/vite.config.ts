// Builds the command and its workers, with every library inside, except libsql, which carries a native binary.
import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { licenceNotices } from '../scripts/licence-notices.ts';

const notices = licenceNotices();

const workers = readdirSync(new URL('src', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.worker.ts'))
  .map((path) => `src/${path}`);

export default defineConfig({
  plugins: [notices.gather, notices.write],
  ssr: { noExternal: true, external: ['libsql'] },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    target: 'node20',
    rolldownOptions: {
      input: ['src/deerwood.ts', ...workers],
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
