// Runs before each browser test file, and closes that file's browser after it.
import { afterAll } from 'vitest';
import { closeBrowser } from './browser';

afterAll(closeBrowser);
