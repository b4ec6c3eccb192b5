import { expect } from '@playwright/test';

export const owner = { email: 'owner@example.com', password: 'Correct-horse-1' };

/** Talks to a running Zorko as a user's script would. Any refusal fails the test. */
export async function signInToApi(url: string, account = owner) {
  async function post(name: string, body: object) {
    const response = await fetch(`${url}/api/${name}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ lang: 'en', ...body }),
    });
    const answer = await response.json();
    expect(answer, `POST /api/${name}`).toMatchObject({ code: 0 });
    return answer.data;
  }

  const ticket = await post('login', account);
  const call = (name: string, body: object = {}) => post(name, { key: ticket.key, ...body });
  return {
    ticket,
    call,
    scansFinished: (scope: { projectId?: string } = {}) =>
      expect
        .poll(async () => (await call('getCheckState', scope)).state, {
          timeout: 240_000,
          intervals: [100, 250],
        })
        .toBe('READY'),
  };
}

export type Api = Awaited<ReturnType<typeof signInToApi>>;
