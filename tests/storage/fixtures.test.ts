// A database and a backup of every format there has been must always open. Never make these files again.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadRoom } from '@deerwood/server/cli/backups';
import { applyBatches, parseBatches } from '@deerwood/server/state/restore';
import { blankState, loadState } from '@deerwood/server/state/room-state';
import { restoreBackup } from '@deerwood/server/storage/restore';
import { migrations } from '@deerwood/server/storage/schema';
import { roundChecksum } from '@deerwood/shared/rounds/round';
import { describe, expect, test } from 'vitest';
import { connect, request } from '../support/client';
import { tempFolder } from '../support/process';
import { startTestServer } from '../support/server';
import { sqliteStore } from '../support/stores';

describe.each(migrations.map((_, i) => i + 1))('format %i', (format) => {
  const fixture = (name) => fileURLToPath(new URL(`../fixtures/database-${format}/${name}`, import.meta.url));

  async function expectRoomsIn(store) {
    const server = await startTestServer({ store });
    for (const { code, token, players, checksum, kinds } of JSON.parse(
      readFileSync(fixture('rooms.json'), 'utf8'),
    )) {
      const report = await request(server, `/rooms/${code}/report`, undefined, {
        Authorization: `Bearer ${token}`,
      });
      expect(report.rounds.map(({ kind }) => kind)).toEqual(expect.arrayContaining(kinds));

      const id = await store.resolve(code);
      const replayed = blankState(id);
      for (const event of parseBatches(await store.read(id, 1, Infinity))) {
        applyBatches(replayed, [JSON.stringify([event])]);
        if (event.type === 'finished') expect(roundChecksum(replayed.round)).toBe(event.result.checksum);
      }
      expect(roundChecksum(replayed.round)).toBe(checksum);
      const journaled = (state) => ({ ...state, round: null, classCopy: null });
      expect(journaled(await server.stateOf(code))).toEqual(journaled(replayed));

      for (const { seat, name, token } of players) {
        const player = await connect(server, code, { role: 'player', token });
        expect([player.session.you.seat, player.checksum()]).toEqual([seat, checksum]);
        expect(player.session.room.seats.find(({ id }) => id === seat).name).toBe(name);
      }
    }
    expect(server.errors).toEqual([]);
  }

  test('the database opens, with its seats, rounds and results', async () => {
    const folder = tempFolder();
    copyFileSync(fixture('deerwood.db'), join(folder, 'deerwood.db'));
    const store = await sqliteStore(folder);
    // A room does without a snapshot that it cannot read, which would hide a break here. Format 1's are never read.
    const snapshots = await store.database.sql.selectFrom('snapshots').selectAll().execute();
    expect(snapshots).toHaveLength(2);
    if (format > 1) for (const { code, state } of snapshots) expect(loadState(state).id).toBe(code);
    await expectRoomsIn(store);
  });

  test('the backup restores', async () => {
    const store = await sqliteStore();
    await restoreBackup(store.database, {
      path: fixture('rooms.backup'),
      dateMs: Date.now(),
      load: loadRoom,
    });
    await expectRoomsIn(store);
  });
});
