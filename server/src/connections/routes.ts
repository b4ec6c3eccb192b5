import * as calls from '@zorko/shared/contract/connections';
import * as clusterCalls from '@zorko/shared/contract/managed-clusters';
import type { InferOutput } from 'valibot';
import { recordEvent } from '../audit/record-event';
import { parseBody } from '../platform/http/parse-body';
import { route } from '../platform/http/route';
import type { Scope } from '../platform/scope';
import { dropOrphanedGrants } from '../projects/grants';
import { lockAccess } from '../projects/lock';
import { visibleCloudTree, visibleConnections } from '../projects/reach';
import type { ConnectionState } from './connection-states';
import { requireProvider } from './connector-access';
import { connectionNotFound, takesNoKeyFile, takesNoScope } from './errors';
import { lockConnection } from './lock';
import { readManagedClusters } from './managed-clusters';
import { presentConnection } from './present';
import { changeConnection, createConnection } from './save-connection';

type NewConnection = InferOutput<typeof calls.newConnectionSchema>;

async function findConnection(scope: Scope, accId: string): Promise<ConnectionState> {
  const connection = (await visibleConnections(scope)).find(({ id }) => id === accId);
  if (!connection) throw connectionNotFound();
  return connection;
}

export const listAccounts = route(calls.listAccounts, {
  needs: 'findings.read',
  async handle({ scope, language }) {
    const connections = await visibleConnections(scope);
    const tree = await visibleCloudTree(scope);
    return connections.map((item) => presentConnection(item, tree.get(item.id) ?? [], language));
  },
});

async function addConnection(
  scope: Scope,
  { provider, description, ...credentials }: NewConnection,
): Promise<{ accId: string }> {
  const record = (): Promise<void> =>
    recordEvent(scope, 'connection.added', description, {
      message: requireProvider(provider).name,
    });
  return { accId: await createConnection(scope, { provider, description }, credentials, record) };
}

/** A provider's schema drops what it does not know, and these fields must not go unheeded. */
function parseStrictly(scope: Scope, body: Record<string, unknown>): NewConnection {
  const parsed = parseBody(calls.newConnectionSchema, body);
  const { name } = requireProvider(parsed.provider);
  if (body.keyFile && !('keyFile' in parsed)) throw takesNoKeyFile(name);
  if (body.scope && !('scope' in parsed)) throw takesNoScope(name);
  return parsed;
}

export const addAccount = route(calls.addAccount, {
  needs: 'connections.manage',
  transaction: false,
  handle: ({ body, scope }) => addConnection(scope, body),
});

export const addAccountEx = route(calls.addAccountEx, {
  needs: 'connections.manage',
  transaction: false,
  handle: ({ body, scope }) => addConnection(scope, parseStrictly(scope, body)),
});

export const addAccountMetadata = route(calls.addAccountMetadata, {
  needs: 'connections.manage',
  transaction: false,
  handle: ({ body, scope }) => addConnection(scope, parseStrictly(scope, body)),
});

export const listManagedClusters = route(clusterCalls.listManagedClusters, {
  needs: 'connections.manage',
  handle: ({ scope }) => readManagedClusters(scope),
});

export const updateAccount = route(calls.updateAccount, {
  needs: 'connections.manage',
  transaction: false,
  async handle({ body, scope }) {
    const connection = await findConnection(scope, body.accId);
    const fields = { ...body, provider: connection.provider };
    const { provider, description, ...credentials } = parseBody(calls.newConnectionSchema, fields);
    await changeConnection(scope, connection, description, credentials);
  },
});

export const removeAccount = route(calls.removeAccount, {
  needs: 'connections.manage',
  fault: {
    en: 'Unable to delete account. Try again later',
    ru: 'Не удалось удалить подключение. Повторите попытку позже',
  },
  async handle({ body, scope }) {
    const { id, description } = await findConnection(scope, body.accId);
    // In the order in which a change of exclusions takes them.
    await lockAccess(scope.db, scope.organisationId);
    await lockConnection(scope.db, id);
    await scope.db.deleteFrom('connections').where('id', '=', id).execute();
    await recordEvent(scope, 'connection.removed', description);
    await dropOrphanedGrants(scope);
  },
});
