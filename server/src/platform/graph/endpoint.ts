import { errorCodes } from '@zorko/shared/contract/errors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { GraphQLError, type GraphQLFormattedError, type GraphQLSchema } from 'graphql';
import mercurius from 'mercurius';
import * as v from 'valibot';
import { toFailure } from '../http/failure';
import { acceptOnlyJson } from '../http/json-only';
import { parseBody } from '../http/parse-body';
import { bearerOf, languageOf, projectOf } from '../http/request-headers';
import { openScope, type FindCaller } from '../scope';
import type { Services } from '../services';
import { UserError } from '../user-error';
import { withinBudget } from './budget';
import { parseWithinLimits } from './query-limits';

export const graphBodyBytes = 256 * 1024;

export interface GraphOptions {
  schema: GraphQLSchema;
  services: Services;
  findCaller: FindCaller;
}

const requestSchema = v.object({
  query: v.string(),
  variables: v.nullish(v.record(v.string(), v.unknown())),
  operationName: v.nullish(v.string()),
});

/** How Mercurius and the parser report a query that does not fit the schema. */
const queryFaultsSchema = v.union([
  v.pipe(
    v.instance(GraphQLError),
    v.transform((error) => [error]),
  ),
  v.pipe(
    v.object({ errors: v.array(v.instance(GraphQLError)) }),
    v.transform(({ errors }) => errors),
  ),
]);

/** Serves `POST /graphql`. It only reads, so it opens no transaction. */
export async function graphEndpoint(app: FastifyInstance, options: GraphOptions): Promise<void> {
  const { schema, services, findCaller } = options;
  acceptOnlyJson(app);
  await app.register(mercurius, {
    schema,
    routes: false,
    errorFormatter: ({ data, errors }, { reply }) => ({
      statusCode: 200,
      response: { data, errors: errors.map((error) => formatError(error, reply.request)) },
    }),
  });

  app.setErrorHandler((error, request, reply) => {
    const faults = v.safeParse(queryFaultsSchema, error);
    if (faults.success) {
      reply.code(400).send({ errors: faults.output.map((fault) => formatError(fault, request)) });
      return;
    }
    const { status, message, ...extensions } = toFailure(error, request);
    reply.code(status).send({ errors: [{ message, extensions }] });
  });

  app.get('/graphql', async () => {
    throw new UserError(
      { en: 'Send queries with POST', ru: 'Отправляйте запросы методом POST' },
      { status: 405 },
    );
  });

  app.post('/graphql', { bodyLimit: graphBodyBytes }, async (request, reply) => {
    const language = languageOf(request);
    const asked = {
      key: bearerOf(request),
      language,
      projectId: projectOf(request),
      address: request.ip,
    };
    const scope = await openScope(services, findCaller, asked);
    const { query, variables, operationName } = parseBody(requestSchema, request.body);
    parseWithinLimits(query);
    return withinBudget((budget) =>
      reply.graphql(query, { scope, budget }, variables ?? {}, operationName ?? undefined),
    );
  });
}

function formatError(error: GraphQLError, request: FastifyRequest): GraphQLFormattedError {
  // Only an error from a resolver has a path; the others describe the caller's own query.
  if (!error.path) return { ...error.toJSON(), extensions: { code: errorCodes.invalidData } };
  const { message, code, field } = toFailure(error.originalError ?? error, request);
  return { ...error.toJSON(), message, extensions: { code, field } };
}
