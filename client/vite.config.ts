// Builds the client, with a compressed copy of each file for the server to choose from.
import preact from '@preact/preset-vite';
import type { UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { licenceNotices } from '../scripts/licence-notices.ts';
import { pageMessages, workerMessages } from '../scripts/messages.ts';

/** A test passes its own folder of translations. */
export function clientConfig(localesFolder?: string): UserConfig {
  const notices = licenceNotices();
  return {
    plugins: [
      pageMessages(localesFolder),
      preact(),
      notices.gather,
      notices.write,
      // Browsers ask for brotli only over https, so a classroom needs gzip.
      compression({
        algorithms: ['gzip', 'brotliCompress'],
        include: /\.(js|css|svg|txt)$/,
        threshold: 1000,
      }),
    ],
    worker: { plugins: () => [workerMessages(), notices.gather] },
    build: {
      // The content security policy allows no data: addresses for fonts.
      assetsInlineLimit: 0,
      // A browser without preloading only fetches a page's scripts one after another.
      modulePreload: { polyfill: false },
      // All that the first page imports comes in one script, which compresses better than many.
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'game', tags: ['$initial'] }] } } },
    },
  };
}

export default clientConfig();
