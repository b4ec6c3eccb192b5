import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { dump } from 'js-yaml';
import * as v from 'valibot';
import fc from '../testing/fast-check';
import { readHeader, verifyBackup } from '../backup/read-backup';
import { backupBytes, firstBackup } from '../backup/testing/backup-bytes';
import { folderWith, removeFolders } from '../commands/testing/run-zorko';
import { readPriceFile } from '../cost/prices/read-price-file';
import { readFeedFile } from '../feeds/feed-files';
import { isEmptyReport } from '../imports/formats/gitleaks';
import { findJsonReader, findTextReader } from '../imports/recognise';
import { read } from '../imports/testing/read';
import { fakeSecret, samples } from '../imports/testing/samples';
import { manifestReader } from '../providers/k8s/manifests';
import { workloadReportSchema } from '../workloads/report';
import { damagedBytes, damagedData, damagedFile, damagedText } from './testing/damage';
import { bills, feeds, manifests, ownReport, priceList, zipOf } from './testing/sample-files';
import { unlessHung, withstand } from './testing/withstand';

afterAll(removeFolders);

const folder = folderWith({});

function saved(content) {
  writeFileSync(join(folder, 'file'), content);
  return join(folder, 'file');
}

async function importSoundly(content) {
  const imported = await read(content);
  v.parse(v.array(workloadReportSchema), imported.reports);
  return imported;
}

describe('an import', () => {
  it.each(Object.entries({ ...samples, zorko: ownReport }))('of %s', async (_name, sample) => {
    expect((await importSoundly(sample)).reports).not.toEqual([]);
    await withstand(damagedFile(sample), importSoundly, 40);
  });

  it('of a packed or UTF-16 file', async () => {
    const files = [gzipSync(samples.trivy), Buffer.from(`\uFEFF${samples.xccdf}`, 'utf16le')];
    for (const file of files) expect((await read(file)).reports).toHaveLength(1);
    await withstand(damagedBytes(...files), importSoundly);
  });

  it('of a bill', async () => {
    for (const bill of bills) expect((await read(bill)).bills).toHaveLength(1);
    await withstand(damagedText(...bills), importSoundly);
  });

  it('of manifests, whose errors quote no secret', async () => {
    const asYaml = (objects) =>
      [objects]
        .flat()
        .map((one) => `---\n${dump(one)}`)
        .join('');
    expect((await read(asYaml(manifests))).resources.length).toBeGreaterThan(3);
    const files = fc.oneof(damagedText(asYaml(manifests)), damagedData(manifests).map(asYaml));
    await withstand(
      files,
      (file) =>
        read(file).catch((error) => {
          expect(error.message).not.toContain(fakeSecret);
          throw error;
        }),
      300,
    );
  });
});

// Work that grows with the square of such a run would take many minutes.
it.each([...' \n0a:[{<"#-'])('a megabyte of %j is of no format', (sign) => {
  const recognisers = [findJsonReader, findTextReader, isEmptyReport, manifestReader.recognises];
  const head = `${sign.repeat(2 ** 20)}x`;
  for (const recognise of recognisers) expect(unlessHung(() => recognise(head))).toBeFalsy();
});

describe('a feed', () => {
  async function readAll(content) {
    const items = [];
    for await (const item of readFeedFile(saved(content))) items.push(item);
    return items;
  }

  it.each(Object.entries(feeds))('of %s', async (kind, sample) => {
    expect(await readAll(sample)).toMatchObject([{ kind }]);
    await withstand(damagedFile(sample), readAll, 40);
  });

  it('in an archive', async () => {
    const archives = [zipOf(feeds.osv), gzipSync(feeds.epss)];
    for (const archive of archives) expect(await readAll(archive)).toHaveLength(1);
    await withstand(damagedBytes(...archives), readAll);
  });
});

it('a price list', async () => {
  expect(readPriceFile(Buffer.from(priceList))).toHaveLength(2);
  await withstand(damagedText(priceList), (text) => {
    for (const { price } of readPriceFile(Buffer.from(text))) expect(price).toMatch(/^[\d.]+$/);
  });
});

it('a price list of a million uneven rows', () => {
  const file = Buffer.from(priceList + 'a\n'.repeat(1_000_000));
  expect(() => unlessHung(() => readPriceFile(file))).toThrow('more than 20000 rows');
});

it('a backup, also when its checksum is right', async () => {
  const check = (bytes) => readHeader(saved(bytes)).then(() => verifyBackup(join(folder, 'file')));
  expect(await check(backupBytes(firstBackup))).toEqual({ tables: 5, rows: 2 });
  const files = fc.oneof(
    damagedBytes(backupBytes(firstBackup)),
    damagedData(firstBackup).map((lines) => backupBytes(lines)),
  );
  await withstand(files, check);
});
