// Builds the command: one bundle with every library inside, except libsql, which carries a native binary.
import { defineConfig } from 'vite';
import { licenceNotices } from '../scripts/licence-notices.ts';

const notices = licenceNotices();

export default defineConfig({
  plugins: [notices.gather, notices.write],
  ssr: { noExternal: true, external: ['libsql', 'libsql/promise'] },
  build: {
    ssr: 'src/deerwood.ts',
    ssrEmitAssets: true,
    target: 'node20',
    rolldownOptions: { output: { entryFileNames: 'deerwood.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
