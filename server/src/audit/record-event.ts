import type { ExportFormat } from '@zorko/shared/contract/download';
import type { Text } from '@zorko/shared/contract/language';
import { requestAnnouncing } from '../notifications/announce';
import { noteEntry } from '../notifications/outbox';
import type { Db } from '../platform/database/database';
import { toJson } from '../platform/database/storable';
import type { Visitor } from '../platform/http/visitor';
import type { Scope } from '../platform/scope';
import type { Services } from '../platform/services';
import { foldCase } from '../resources/search-text';
import { events, type AuditEvent } from './events';

export interface EventDetails {
  /** What changed, or why it failed. Never a secret. A plain string serves both languages. */
  message?: Text | string | undefined;
  /** Record a failure outside the transaction that it rolls back. */
  failed?: boolean;
}

interface Actor {
  organisationId: string;
  userName: string;
  userEmail: string;
  tokenName: string | null;
  address: string;
}

/** Records what a signed-in user did. It joins their transaction, so both commit or neither. */
export function recordEvent(
  { services, organisationId, user, token, address }: Scope,
  event: AuditEvent,
  resourceName: string,
  details: EventDetails = {},
): Promise<void> {
  const who = { userName: fullName(user), userEmail: user.email, tokenName: token?.name ?? null };
  const actor = { ...who, organisationId, address: address ?? '' };
  return insertEntry(services, actor, event, resourceName, details);
}

/** With the format and not the file's name, which the browser gives in its own time zone. */
export function recordExport(
  scope: Scope,
  event: AuditEvent,
  format: ExportFormat,
  resourceName = '',
): Promise<void> {
  return recordEvent(scope, event, resourceName, { message: format.toUpperCase() });
}

/**
 * Records what somebody did without a ticket, such as signing in. The first argument is the
 * route's context. An attempt at an unknown address belongs to nobody, so it is logged only while
 * the installation has one organisation, unless `organisationId` says whose it is.
 */
export async function recordVisitorEvent(
  { services, visitor }: { services: Services; visitor: Pick<Visitor, 'address'> },
  event: AuditEvent,
  who: { userId: string } | { email: string; organisationId?: string },
  details: EventDetails & { resourceName?: string } = {},
): Promise<void> {
  const claimed = 'email' in who ? who : undefined;
  const user = await services.db
    .selectFrom('users')
    .select(['organisationId', 'email', 'firstName', 'lastName'])
    .where((eb) => ('email' in who ? eb('email', '=', who.email) : eb('id', '=', who.userId)))
    .$if(claimed?.organisationId !== undefined, (query) =>
      query.where('organisationId', '=', claimed?.organisationId ?? ''),
    )
    .executeTakeFirst();
  const soleId = await soleOrganisation(services.db);
  const organisationId = claimed?.organisationId ?? user?.organisationId ?? soleId;
  if (!organisationId) return;
  const userEmail = user?.email ?? claimed?.email ?? '';
  const userName = user ? fullName(user) : userEmail;
  const actor = { organisationId, userName, userEmail, tokenName: null, address: visitor.address };
  await insertEntry(services, actor, event, details.resourceName ?? '', details);
}

/** Records what the operator did to an organisation with `zorko admin`. */
export function recordOperatorEvent(
  services: Pick<Services, 'db' | 'clock'>,
  organisationId: string,
  event: AuditEvent,
  resourceName: string,
  details: EventDetails = {},
): Promise<void> {
  const operator = { userName: 'zorko admin', userEmail: '', tokenName: null, address: '' };
  return insertEntry(services, { ...operator, organisationId }, event, resourceName, details);
}

export function fullName(user: { firstName: string; lastName: string; email: string }): string {
  return `${user.firstName} ${user.lastName}`.trim() || user.email;
}

async function soleOrganisation(db: Db): Promise<string | undefined> {
  const owned = await db.selectFrom('users').select('organisationId').distinct().limit(2).execute();
  return owned.length === 1 ? owned[0]?.organisationId : undefined;
}

async function insertEntry(
  { db, clock, jobs }: Pick<Services, 'db' | 'clock'> & Partial<Pick<Services, 'jobs'>>,
  actor: Actor,
  event: AuditEvent,
  resourceName: string,
  { message, failed = false }: EventDetails,
): Promise<void> {
  const text = typeof message === 'string' ? { en: message, ru: message } : message;
  const { userName, userEmail, tokenName, address } = actor;
  const names = [userName, userEmail, tokenName, address, resourceName];
  const texts = [events[event].en, events[event].ru, text?.en, text?.ru];
  const { id } = await db
    .insertInto('auditEntries')
    .values({
      ...actor,
      at: clock.now(),
      event,
      succeeded: !failed,
      resourceName,
      message: text ? toJson({ en: text.en, ru: text.ru }) : null,
      searchText: foldCase([...names, ...texts].join('\n')),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if ((await noteEntry(db, actor.organisationId, id)) && jobs) await requestAnnouncing({ jobs });
}
