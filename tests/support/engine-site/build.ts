// A site for the server to hand out in the client's place, whose worker is built just as the client's are.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { clientConfig } from '../../../client/vite.config';

export async function buildEngineSite(outDir: string): Promise<void> {
  const input = fileURLToPath(new URL('page.ts', import.meta.url));
  await build({
    configFile: false,
    logLevel: 'error',
    worker: clientConfig().worker,
    build: { outDir, rolldownOptions: { input, output: { entryFileNames: 'page.js' } } },
  });
  writeFileSync(join(outDir, 'index.html'), '<!doctype html><script type="module" src="/page.js"></script>');
}
