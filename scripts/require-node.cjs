// Stops with one sentence on a Node that `engines` does not allow.
// Ubuntu 22.04 has Node 12, which must be able to parse this file and those that load it.
const ranges = require('../package.json').engines.node.split(' || ');
const [major, minor] = process.versions.node.split('.').map(Number);

/** @param {string} range `^20.19.0` or `>=24` */
const oldestIn = (range) => range.replace(/^\D+|\.0$/g, '');

/** @param {string} range */
function allows(range) {
  const [leastMajor = 0, leastMinor = 0] = oldestIn(range).split('.').map(Number);
  if (major === leastMajor) return Number(minor) >= leastMinor;
  return range.startsWith('>=') && Number(major) > leastMajor;
}

if (!ranges.some(allows)) {
  const wanted = ranges.map((range) => `${oldestIn(range)}+`).join(' or ');
  const advice = 'get a newer one from nodejs.org';
  console.error(`Deerwood needs Node ${wanted}, but this is ${process.version}: ${advice}.`);
  process.exit(1);
}
