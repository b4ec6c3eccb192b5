import type { Scope } from '../platform/scope';

const longestName = 400;

type FindName = (scope: Scope, id: string) => Promise<{ name: string } | undefined>;

type NamedTable =
  | 'channels'
  | 'notifications'
  | 'savedQueries'
  | 'customStandards'
  | 'federations'
  | 'customControls'
  | 'customRulesets';

function nameIn(...tables: NamedTable[]): FindName {
  return async ({ db, organisationId }, id) => {
    for (const table of tables) {
      const row = await db
        .selectFrom(table)
        .select('name')
        .where((where) => where.and({ organisationId, id }))
        .executeTakeFirst();
      if (row) return row;
    }
    return undefined;
  };
}

/** Each looks only in the caller's organisation, so a foreign id is never given its name. */
const byIdField: Record<string, FindName> = {
  accId: ({ db, organisationId }, id) =>
    db
      .selectFrom('connections')
      .select('description as name')
      .where((where) => where.and({ organisationId, id }))
      .executeTakeFirst(),
  inviteeUid: ({ db, organisationId }, id) =>
    db
      .selectFrom('users')
      .select('email as name')
      .where((where) => where.and({ organisationId, id }))
      .executeTakeFirst(),
  exclusionId: ({ db, organisationId }, id) =>
    db
      .selectFrom('exclusions')
      .select('reason as name')
      .where((where) => where.and({ organisationId, id }))
      .executeTakeFirst(),
  controlId: nameIn('customControls'),
  rulesetId: nameIn('customRulesets'),
  id: nameIn('channels', 'notifications', 'savedQueries', 'customStandards', 'federations'),
  projectId: ({ db, organisationId }, id) =>
    db
      .selectFrom('projects')
      .select((eb) => eb.fn.coalesce('name', 'id').as('name'))
      .where((where) => where.and({ organisationId, id }))
      .executeTakeFirst(),
};

/** No other field is ever read, because a body may hold passwords and keys. */
const namingFields = [
  'accId',
  'inviteeUid',
  'exclusionId',
  'controlId',
  'rulesetId',
  'projectId',
  'email',
  'name',
  'id',
  'description',
];

/** What a call that failed was about. Its body may not have passed validation. */
export async function subjectOf(scope: Scope, body: Record<string, unknown>): Promise<string> {
  for (const field of namingFields) {
    const value = body[field];
    if (typeof value !== 'string' || value === '') continue;
    const text = value.slice(0, longestName);
    return (await byIdField[field]?.(scope, text))?.name ?? text;
  }
  return '';
}
