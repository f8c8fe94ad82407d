// `npm run bench [-- SUITE...]`: runs the benchmarks and prints a table for each.
// A suite is a file NAME.bench.ts in this folder, whose `measure` returns or resolves to a list of rows.
import { readdirSync } from 'node:fs';
import { arch, cpus, loadavg, platform, totalmem } from 'node:os';
import { type Row, tableOf } from './table';

const ending = '.bench.ts';
const suites = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(ending))
  .map((file) => file.slice(0, -ending.length));

/** These take so long that they run only when named. */
const long = ['soak', 'storage'];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.join(', ')}.`);
  process.exit(1);
}

console.log(
  `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ` +
    `${platform()} ${arch()}, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)}`,
);

for (const name of asked.length > 0 ? asked : suites.filter((name) => !long.includes(name))) {
  console.log(`\n## ${name}\n`);
  try {
    const suite: { measure(): Row[] | Promise<Row[]> } = await import(`./${name}${ending}`);
    console.log(tableOf(await suite.measure()));
  } catch (error) {
    console.error(`The suite "${name}" failed:`, error);
    process.exitCode = 1;
  }
}
