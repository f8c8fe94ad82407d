// A real page on a site as a district would run it: nginx, three servers, PostgreSQL and a password.
import { describe, expect } from 'vitest';
import { browserTest, button, checkScreen, codeOf, expectNotice, see, visit } from '../support/browser';
import { request } from '../support/client';
import { startNginx } from '../support/nginx';
import { usePostgres } from '../support/postgres';
import { startProcess } from '../support/process';
import { programs } from '../support/programs';
import { startNow } from '../support/room-pages';

const postgres = usePostgres();

describe.skipIf(postgres.missing || !programs.nginx.path)('on a cluster', () => {
  browserTest("a page gives the password, and carries on when its room's owner is killed", async () => {
    const env = { DATABASE_URL: await postgres.createDatabase(), ROOM_PASSWORD: 'acorn' };
    const servers = await Promise.all([1, 2, 3].map(() => startProcess({ env })));
    const nginx = await startNginx(servers);
    const page = await visit(nginx, '/');
    await button(page, 'Play now').click();
    const password = page.getByLabel('Password', { exact: true });
    await password.fill('chestnut');
    await password.press('Enter');
    await see(page.getByText('That is not the password.')).toBeVisible();
    await checkScreen(page, 'password');
    await password.fill('acorn');
    await password.press('Enter');
    await see(page.getByText('deer ready')).toBeVisible();

    const { sql } = (await postgres.store(env.DATABASE_URL)).database;
    const owner = await sql
      .selectFrom('rooms')
      .innerJoin('servers', 'id', 'owner')
      .select('url')
      .executeTakeFirst();
    await servers.find(({ url }) => url === owner.url).kill();
    await expectNotice(page, 'You are back online');
    await page.getByRole('application').press('Enter');
    await startNow(page);
    // A room's time passes only while someone is connected, and this page is the only one.
    const generation = async () => (await request(nginx, `/rooms/${codeOf(page)}`)).generation;
    await expect.poll(generation).toBeGreaterThan((await generation()) + 16);
  });
});
