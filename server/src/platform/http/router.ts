import type { Call } from '@zorko/shared/contract/call';
import { errorCodes } from '@zorko/shared/contract/errors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as v from 'valibot';
import { notSignedIn, openScope, type FindCaller, type Scope } from '../scope';
import type { Services } from '../services';
import { UserError } from '../user-error';
import { sendFailure } from './failure';
import { acceptOnlyJson } from './json-only';
import { describeApi } from './openapi';
import { declaresField } from './schema-fields';
import { parseBody } from './parse-body';
import { bearerOf, languageOf, projectOf } from './request-headers';
import type { Route } from './route';
import { sendFile } from './send-file';
import { describeVisitor } from './visitor';

/** What applies to every call of a signed-in caller. */
export interface CallWatch {
  /** Throws to refuse the call. */
  admit(scope: Scope, call: Call): void;
  /** Runs after the rollback, and must not reject. */
  onFailure(scope: Scope, call: Call, body: Record<string, unknown>, error: unknown): Promise<void>;
}

export interface RouterOptions {
  routes: Route[];
  services: Services;
  findCaller: FindCaller;
  watch: CallWatch;
  /** For the OpenAPI document: the addresses that are not calls. */
  otherPaths?(): Record<string, object>;
}

const envelopeSchema = v.looseObject({
  key: v.nullish(v.string()),
  lang: v.nullish(v.string()),
  projectId: v.nullish(v.string()),
});

/** Serves every route as `POST /api/<name>`. */
export async function router(app: FastifyInstance, options: RouterOptions): Promise<void> {
  acceptOnlyJson(app);
  app.setErrorHandler(sendFailure);

  for (const route of options.routes) {
    const settings = { bodyLimit: route.bodyLimit, config: { fault: route.fault } };
    app.post(`/api/${route.call.name}`, settings, async (request, reply) => {
      const data = await answer(route, request, options);
      return route.call.answersWithFile ? sendFile(reply, data) : { code: 0, data };
    });
  }

  let description: object | undefined;
  app.get(
    '/api/openapi.json',
    async () => (description ??= describeApi(options.routes, options.otherPaths?.())),
  );

  app.all<{ Params: { '*': string } }>('/api/*', async (request) => {
    throw unknownCall(request.params['*'].slice(0, 100), options.routes);
  });
}

function answer(route: Route, request: FastifyRequest, options: RouterOptions): Promise<unknown> {
  const { services, findCaller, watch } = options;
  const language = languageOf(request);
  if (Array.isArray(request.body)) {
    throw new UserError({ en: 'Send a JSON object', ru: 'Отправьте объект JSON' });
  }
  const envelope = parseBody(envelopeSchema, request.body ?? {});
  const isOwn = (name: string): boolean =>
    !(name in envelopeSchema.entries) || declaresField(route.call.body, name);
  // In a call such as updateProject, projectId is the subject and not the active project.
  const activeProject = isOwn('projectId') ? undefined : envelope.projectId;
  const body = Object.fromEntries(Object.entries(envelope).filter(([name]) => isOwn(name)));

  let scope: Scope | undefined;
  const answered = route.answer({
    body,
    services,
    language,
    visitor: describeVisitor(request),
    async signIn() {
      const key = bearerOf(request) ?? envelope.key;
      if (!key) throw notSignedIn();
      const projectId = activeProject || projectOf(request);
      const asked = { key, language, projectId, address: request.ip };
      scope = await openScope(services, findCaller, asked);
      watch.admit(scope, route.call);
      return { key, scope };
    },
  });
  return answered.catch(async (error) => {
    if (scope) await watch.onFailure(scope, route.call, body, error);
    throw error;
  });
}

function unknownCall(name: string, routes: Route[]): UserError {
  if (routes.some(({ call }) => call.name === name)) {
    return new UserError(
      { en: `Call ${name} with POST`, ru: `Вызывайте ${name} методом POST` },
      { status: 405 },
    );
  }
  return new UserError(
    {
      en: `There is no call named "${name}". All calls are listed at /api/openapi.json`,
      ru: `Вызова «${name}» не существует. Все вызовы перечислены в /api/openapi.json`,
    },
    { status: 404, code: errorCodes.notFound },
  );
}
