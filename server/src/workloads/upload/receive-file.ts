import type { Readable } from 'node:stream';
import type { Language, Text } from '@zorko/shared/contract/language';
import type { SpendTotal } from '../../bills/bill';
import { importBills } from '../../bills/import-bills';
import type { Imported } from '../../imports/imported';
import { requestAnnouncing } from '../../notifications/announce';
import type { Services } from '../../platform/services';
import { UserError } from '../../platform/user-error';
import { isAnyOf } from '../../scans/batch-sql';
import { connectorSource } from '../../scans/store-run';
import { withThread, type Ask } from '../../scans/thread-calls';
import type { PackedReport } from '../store/parts';
import type { Sender } from '../store/sender';
import { storeReports } from '../store/store-reports';
import { resourceLimits } from '../store/thread-memory';
import { withSpooled } from './spool';
import { storeManifests } from './store-manifests';
import { uncheckedWarnings } from './unchecked-warnings';
import { requireWorkloadScanning } from './workload-scanning';

export interface ReadQuestion {
  descriptor: number;
  name: string;
}

export type ReadAnswer =
  | (Omit<Imported, 'reports'> & { reports: PackedReport[] })
  | { refusal: Text; status: number };

export interface Upload {
  sender: Sender;
  name: string;
  body: Readable;
  language: Language;
}

export interface Receipt {
  format: string;
  resources: number;
  /** Those that are now open on these resources. */
  findings: number;
  warnings: string[];
  spend?: SpendTotal[];
}

/** Larger files take turns, so that their memory does not add up. */
const smallBytes = 8 * 2 ** 20;
let largeTurn: Promise<unknown> = Promise.resolve();

/** Nothing is stored until the whole file has arrived and proved sound. */
export function receiveFile(services: Services, upload: Upload): Promise<Receipt> {
  return withSpooled(upload.body, (file, bytes) => {
    const work = (): Promise<Receipt> => importSpooled(services, upload, file.fd);
    if (bytes <= smallBytes) return work();
    const done = largeTurn.then(work);
    largeTurn = done.catch(() => undefined);
    return done;
  });
}

async function importSpooled(
  services: Services,
  upload: Upload,
  descriptor: number,
): Promise<Receipt> {
  const { sender, name, language } = upload;
  const read = await withThread(
    'read-upload',
    { resourceLimits },
    (ask: Ask<ReadQuestion, ReadAnswer>) => ask({ descriptor, name }),
  );
  if ('refusal' in read) throw new UserError(read.refusal, { status: read.status });

  const { format, reports, resources, bills } = read;
  if (bills) return importBills(services, upload, { ...read, bills });
  await requireWorkloadScanning(services, sender.organisationId);
  const now = services.clock.now();
  const isManifest = format === 'kubernetes';
  const stored = isManifest
    ? await storeManifests(services, upload, resources, now)
    : await storeReports(services, { sender, format, reports, now, language });
  await requestAnnouncing(services, sender.organisationId);
  const { count } = await services.db
    .selectFrom('findings')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(isAnyOf('resourceId', stored.resourceIds))
    .where('source', isManifest ? '=' : '<>', connectorSource)
    .where('status', '=', 'open')
    .executeTakeFirstOrThrow();
  const unchecked = await uncheckedWarnings(services.db, stored.resourceIds);
  const warnings = [...read.warnings, ...stored.warnings, ...unchecked].map(
    (text) => text[language],
  );
  return { format, resources: stored.resourceIds.length, findings: count, warnings };
}
