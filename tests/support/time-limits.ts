// How long a test may take, by where its file lies. Vitest runs this before each file.
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';

const tests = fileURLToPath(new URL('..', import.meta.url));
const [folder] = relative(tests, expect.getState().testPath).split(/[\\/]/);

// Unit tests lie outside this workspace, beside their source.
if (folder === '..') vi.setConfig({ testTimeout: 60_000, hookTimeout: 10_000 });
if (folder === 'browser' || folder === 'pictures') vi.setConfig({ testTimeout: 300_000 });
