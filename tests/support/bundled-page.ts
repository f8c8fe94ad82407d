// A page that holds only some HTML and one script, for trying a part of the client by itself in Chromium.
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';

const bundles = new Map<string, string>();

async function bundle(entry: string): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    // A library's build leaves this to its user, and Lingui reads it.
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'page' } },
  });
  return output[0].code;
}

/** Throws what the script throws as it starts. */
export async function pageWithScript(page: Page, html: string, script: URL): Promise<void> {
  const entry = fileURLToPath(script);
  if (!bundles.has(entry)) bundles.set(entry, await bundle(entry));
  await page.setContent(html);
  await page.addScriptTag({ content: bundles.get(entry) });
  const [error] = await page.pageErrors();
  if (error) throw error;
}
