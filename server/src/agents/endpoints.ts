import { readFile } from 'node:fs/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type * as v from 'valibot';
import { checkInSchema, finishSchema } from '../agent/protocol';
import { requireValidLicence } from '../licences/licences';
import { acceptOnlyJson } from '../platform/http/json-only';
import { parseBody } from '../platform/http/parse-body';
import { bearerOf } from '../platform/http/request-headers';
import type { Services } from '../platform/services';
import { requireWorkloadScanning } from '../workloads/upload/workload-scanning';
import { admitAgent, type AgentConnection } from './agent-tokens';
import { agentNotBuilt } from './errors';
import { clusterSchema, receiveCluster } from './receive-cluster';
import { checkIn, finishRun } from './turns';

export const agentFilePath = '/api/agent/zorko-agent.mjs';
export const clusterMegabytes = 128;

/** What an agent calls with its token, beside `/api/import`, and the file that it is installed from. */
export function agentEndpoints(app: FastifyInstance, services: Services): void {
  acceptOnlyJson(app);

  function answer<Schema extends v.GenericSchema>(
    step: string,
    schema: Schema,
    megabytes: number,
    handle: (connection: AgentConnection, body: v.InferOutput<Schema>) => Promise<object | void>,
  ): void {
    const admit = (request: FastifyRequest): Promise<AgentConnection> =>
      admitAgent(services, bearerOf(request));
    // A stranger is turned away before a large body is read.
    const options = {
      bodyLimit: megabytes * 2 ** 20,
      onRequest: async (request: FastifyRequest) => void (await admit(request)),
    };
    app.post(`/api/agent/${step}`, options, async (request) => {
      const body = parseBody(schema, request.body);
      return { code: 0, data: (await handle(await admit(request), body)) ?? {} };
    });
  }

  answer('check-in', checkInSchema, 1, async (connection, body) => {
    await requireWorkloadScanning(services, connection.organisationId);
    return { run: await checkIn(services, connection, body) };
  });
  answer('finish', finishSchema, 1, (connection, body) => finishRun(services, connection, body));
  answer('cluster', clusterSchema, clusterMegabytes, async (connection, body) => {
    await requireValidLicence(services, connection.organisationId);
    await receiveCluster(services, connection, body);
  });

  // The bundler puts it beside the server's own scripts.
  app.get(agentFilePath, async (_request, reply) => {
    const file = await readFile(new URL('zorko-agent.mjs', import.meta.url)).catch(() => {
      throw agentNotBuilt();
    });
    return reply.type('application/octet-stream').send(file);
  });
}
