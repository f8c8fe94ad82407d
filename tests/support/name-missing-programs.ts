// Vitest's global set-up: says which tests are skipped for want of an outside program.
import { programs } from './programs';

/** Names what is skipped, after the results so that it is seen. With NO_SKIPS set, fails instead. */
export default function nameMissingPrograms({ vitest }) {
  const running = vitest.projects.map(({ name }) => name);
  const notes = Object.entries(programs)
    .filter(([, { path, projects }]) => !path && projects.some((name) => running.includes(name)))
    .map(([name, { tests, howToGet }]) => `Skipped ${tests}: ${name} was not found (${howToGet}).`);
  if (notes.length > 0 && process.env.NO_SKIPS) throw new Error(notes.join('\n'));
  return () => {
    for (const note of notes) console.warn(note);
  };
}
