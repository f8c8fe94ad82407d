// Vitest's global set-up: says which tests are skipped for want of an outside program.
import { programs } from './programs';

/** Names what is skipped, after the results so that it is seen. With NO_SKIPS set, fails instead. */
export default function nameMissingPrograms(project) {
  const { needsOnlyChromium } = project.getProvidedContext();
  const notes = Object.entries(needsOnlyChromium ? { chromium: programs.chromium } : programs)
    .filter(([, { path }]) => !path)
    .map(([name, { tests, howToGet }]) => `Skipped ${tests}: ${name} was not found (${howToGet}).`);
  if (notes.length > 0 && process.env.NO_SKIPS) throw new Error(notes.join('\n'));
  return () => {
    for (const note of notes) console.warn(note);
  };
}
