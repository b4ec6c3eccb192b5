import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { openDatabase } from '../platform/database/open-database';
import { createLog } from '../platform/log';
import { createEmbedded } from '../testing/test-database';
import { describeWithDisk, mountSmallDisk } from './testing/small-disk';
import { startImportLoad } from './testing/import-load';
import { startScanLoad } from './testing/scan-load';
import { waitUntil } from './testing/wait-until';
import { startWriter } from './testing/writer';
import { startZorko } from './testing/zorko-process';

describeWithDisk('the embedded database on a full disk', () => {
  let disk, dataFolder, zorko, scan;

  beforeAll(async () => {
    disk = mountSmallDisk();
    dataFolder = join(disk.folder, 'data');
    const fresh = await createEmbedded();
    await cp(fresh.dataFolder, dataFolder, { recursive: true }).finally(fresh.remove);
  });

  afterEach(async () => {
    await zorko?.kill();
    await scan?.stop();
    await disk.free();
  });

  afterAll(() => disk?.unmount());

  it('ends with the cause when its log has no room, and keeps every commit', async () => {
    const open = () => openDatabase({ dataFolder, databaseUrl: undefined }, createLog('silent'));
    const first = await open();
    const run = (query) => query.execute(first.access.db);
    let commits = 0;
    try {
      await run(sql`create table counter as select 0 as commits`);
      await disk.fill();
      // The message takes room in the log and none in a table.
      const write = sql`
        update counter set commits = commits + 1
        returning pg_logical_emit_message(true, 'test', repeat('x', 1000000))`;
      await expect(async () => {
        for (; commits < 200; commits += 1) await run(write);
      }).rejects.toThrow();
      expect((await first.embedded.crashed).message).toContain('No space left on device');
      await expect(run(sql`select 1`)).rejects.toThrow();
    } finally {
      await first.close();
    }

    await disk.free();
    const second = await open();
    const { rows } = await second.session.query('select * from counter').finally(second.close);
    expect(rows).toEqual([{ commits }]);
  });

  it('refuses writes with the cause, and finishes them once there is room', async () => {
    zorko = await startZorko({ ZORKO_DATA_DIR: dataFolder });
    const user = await zorko.signIn();
    scan = await startScanLoad(user);
    const imports = await startImportLoad(zorko, user);
    const writer = startWriter(user, scan.cluster.uid);
    const release = scan.cluster.hold();
    scan.change();
    await Promise.all([scan.cluster.nextScan(), scan.begin()]);

    await disk.fill();
    release();
    imports.change();
    const refusals = await imports.finish().catch(() => undefined);
    const hasEnded = () => !zorko.isRunning();
    // Which fills first, a table or the log, depends on where the log's current file ends.
    if (refusals && !refusals[0]?.includes('database is not answering')) {
      expect(refusals).toEqual([expect.stringContaining('disk of the server')]);
    } else {
      await waitUntil('the process ends', hasEnded);
    }
    await waitUntil(
      'the scan fails',
      () => hasEnded() || /A (scan|job) failed/.test(zorko.output()),
    );
    expect(zorko.output()).toContain('No space left on device');
    await writer.stop();

    await disk.free();
    // The log may have filled a moment ago, before the process could say so.
    const ready = await fetch(`${zorko.url}/readyz`).catch(() => undefined);
    if (!ready?.ok) {
      await waitUntil('the process ends', hasEnded);
      expect(zorko.output()).toContain('The embedded database stopped');
      await zorko.start();
    }
    for (const error of await scan.finish()) expect(error).toContain('disk of the server');
    await scan.begin();
    expect([await scan.finish(), await imports.finish()]).toEqual([[], []]);
    await scan.verify();
    await imports.verify();
    await writer.verify();

    await zorko.kill();
    await disk.fill();
    // A start deletes some files of the last run, which may leave it just enough room.
    const refusal = await zorko.start().catch((error) => error);
    await disk.free();
    if (refusal) {
      expect(refusal.message).toMatch(/No space left on device|ENOSPC/);
      await zorko.start();
    }
    await scan.verify();
  }, 360_000);
});
