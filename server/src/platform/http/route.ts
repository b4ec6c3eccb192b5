import type { AnswerOf, BodyOf, Call } from '@zorko/shared/contract/call';
import type { Language, Text } from '@zorko/shared/contract/language';
import * as v from 'valibot';
import { requirePermission, type Permission, type Scope } from '../scope';
import type { Services } from '../services';
import { parseBody } from './parse-body';
import type { Visitor } from './visitor';

/** What every route is given. */
export interface OpenContext<Body> {
  body: Body;
  services: Services;
  language: Language;
  visitor: Visitor;
}

export interface SignedInContext<Body> extends OpenContext<Body> {
  scope: Scope;
  /** The ticket or token that the caller sent. */
  key: string;
}

/** A call that answers `nothing` needs no `return`. */
type Handled<C extends Call> = Promise<[keyof AnswerOf<C>] extends [never] ? void : AnswerOf<C>>;

interface Options {
  /**
   * `false` for a route that first does something slow, such as outside I/O or password hashing.
   * It then wraps its own writes in `services.transaction`.
   */
  transaction?: false;
  /** In bytes; 1 MiB unless given. */
  bodyLimit?: number;
  /** What the caller reads when the server is at fault, in place of the general words. */
  fault?: Text;
}

interface OpenRoute<C extends Call> extends Options {
  needs: 'anyone';
  handle(context: OpenContext<BodyOf<C>>): Handled<C>;
}

interface SignedInRoute<C extends Call> extends Options {
  needs: Permission;
  handle(context: SignedInContext<BodyOf<C>>): Handled<C>;
}

export interface RouteRequest extends OpenContext<unknown> {
  signIn(): Promise<{ scope: Scope; key: string }>;
}

export interface Route {
  call: Call;
  needs: Permission | 'anyone';
  bodyLimit: number;
  fault?: Text;
  answer(request: RouteRequest): Promise<unknown>;
}

/** Declares `POST /api/<name>`. The order is: sign-in, permission, validation, transaction. */
export function route<C extends Call>(call: C, options: OpenRoute<C> | SignedInRoute<C>): Route {
  if (!options.needs) throw new Error(`The route ${call.name} does not say what it needs`);

  async function prepare({ signIn, ...request }: RouteRequest): Promise<() => Promise<unknown>> {
    const validate = (): OpenContext<BodyOf<C>> => ({
      ...request,
      body: parseBody<C['body']>(call.body, request.body),
    });
    if (options.needs === 'anyone') {
      const context = validate();
      return () => options.handle(context);
    }
    const { scope, key } = await signIn();
    requirePermission(scope, options.needs);
    const context = { ...validate(), scope, key };
    return () => options.handle(context);
  }

  return {
    call,
    needs: options.needs,
    bodyLimit: options.bodyLimit ?? 1024 * 1024,
    fault: options.fault,
    async answer(request) {
      const handle = await prepare(request);
      // Parsing drops every field that the contract does not name, so a stray column cannot leak.
      const work = async (): Promise<unknown> => {
        const data = await handle();
        return v.parse(call.answer, data === undefined ? {} : data);
      };
      return options.transaction === false ? work() : request.services.transaction(work);
    },
  };
}
