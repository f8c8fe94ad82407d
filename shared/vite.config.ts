// Builds `deerwood/engine`: one module for Node and browsers alike. tsc then writes its types to dist/types.
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { licenceNotices } from '../scripts/licence-notices.ts';

const notices = licenceNotices();

/** The types import each other without file endings, which a Node project resolves only inside CommonJS. */
const typesEntry: Plugin = {
  name: 'types-entry',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'types/package.json', source: '{ "type": "commonjs" }\n' });
    this.emitFile({ type: 'asset', fileName: 'engine.d.ts', source: "export * from './types/engine.js';\n" });
  },
};

export default defineConfig({
  plugins: [typesEntry, notices.gather, notices.write],
  // The kernel stands aside by itself wherever WebAssembly may not be compiled.
  resolve: { alias: { '#simd': fileURLToPath(new URL('src/life/simd/kernel.ts', import.meta.url)) } },
  // Lingui reads this, and a browser has no `process`.
  define: { 'process.env.NODE_ENV': '"production"' },
  build: { lib: { entry: 'src/engine.ts', formats: ['es'], fileName: 'engine' }, minify: false },
});
