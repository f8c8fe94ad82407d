// What Chromium fetches over plain http, with an empty cache, from following a link to placing deer.
import { playerAt } from '@deerwood/shared/rounds/round-base';
import { onSite } from './browser';
import { duration, figure, type Row } from './table';

const badWifi = { offline: false, latency: 300, downloadThroughput: 125_000, uploadThroughput: 125_000 };

function rowOf(what: string, files): Row {
  const kilobytes = (key) => `${figure(files.reduce((sum, file) => sum + file[key], 0) / 1000)} KB`;
  return {
    what,
    measured: `${kilobytes('encodedBodySize')} in ${files.length} ${files.length === 1 ? 'file' : 'files'}`,
    baseline: `${kilobytes('decodedBodySize')} uncompressed`,
  };
}

async function joinAndPlace(browser, server): Promise<Row[]> {
  // On localhost Chromium would accept brotli, as it does not in a classroom.
  const friend = await browser.newPage();
  await friend.goto(`http://classroom.test:${server.port}`);
  await friend.getByRole('button', { name: 'Play now' }).click();
  await friend.getByText('deer ready').waitFor();
  const link = friend.url();
  await friend.close();

  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', badWifi);

  await page.goto(link);
  const join = page.getByRole('button', { name: 'Join', exact: true });
  await join.waitFor();
  const joinMs = await page.evaluate(() => performance.now());
  await join.click();
  await page.getByText('deer ready').waitFor();
  const { state } = (await server.directory.find(link.split('/').at(-1))).value;
  const seat = state.round.players.at(-1).seat;
  for (let tries = 0; !playerAt(state.round, seat).placements; tries++) {
    if (tries === 20) throw new Error('No placement reached the server.');
    await page.mouse.click(683, 380, { delay: 500 });
  }

  const fetched = await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()));
  const files = fetched.filter(
    ({ name, encodedBodySize }) => encodedBodySize && !/\/(api|socket\.io)\//.test(name),
  );
  const scripts = files.filter(({ name }) => name.endsWith('.js'));
  return [
    { ...rowOf('script needed to join and play, gzipped', scripts), target: 'under 100 KB' },
    rowOf('the same with the page, styles and fonts', files),
    { what: 'from the link to "Join", at 1 Mbit/s and 300 ms a request', measured: duration(joinMs) },
  ];
}

export const measure = (): Promise<Row[]> => onSite(joinAndPlace);
