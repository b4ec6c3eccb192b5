import { jest } from '@jest/globals';
import { act, renderHook, waitFor } from '@testing-library/react';
import { parse } from 'graphql';
import { flushSync } from 'react-dom';
import * as v from 'valibot';
import { defineCall, nothing } from '../contract/call';
import { getProfile } from '../contract/profile';
import { check } from '../contract/scans';
import { logout } from '../contract/session';
import { query } from '../graph/client';
import { keepLanguage } from '../language/language';
import { setActiveProject } from '../state/project';
import { store } from '../state/store';
import { startSession, ticketAtom } from '../state/ticket';
import { configurePage, startApi } from '../testing/page';
import { call } from './call';
import { reloadReadings } from './reading';
import { queueRefresh } from './refresh-queue';
import { useCall } from './use-call';

const api = await startApi();
configurePage({ url: api.url });
afterAll(api.stop);

const minutes = (count) => Date.now() + count * 60_000;
const ticket = () => store.get(ticketAtom);
const totalQuery = parse('{ findings { total } }');

beforeEach(() => {
  api.requests.length = 0;
  api.answer = () => [200, { code: 0, data: {} }];
  keepLanguage('en');
  startSession({ key: 'first', ticketExpires: minutes(60) });
  setActiveProject('default.aws');
});

it('adds the key, the language and the active project to every body', async () => {
  await call(check, { accId: 'one' });
  await call(check, {}, { projectId: 'other' });
  expect(api.requests.map(({ body }) => body)).toEqual([
    { key: 'first', lang: 'en', projectId: 'default.aws', accId: 'one' },
    { key: 'first', lang: 'en', projectId: 'other' },
  ]);
});

it('passes on the message, code and field that the server gave', async () => {
  api.answer = () => [400, { code: -10, message: 'Wrong key', field: 'accessKeyId' }];
  const refusal = { status: 400, code: -10, message: 'Wrong key', field: 'accessKeyId' };
  await expect(call(check, {})).rejects.toMatchObject(refusal);
});

it('keeps the session through a proxy’s error page, and says so in the language', async () => {
  keepLanguage('ru');
  api.answer = () => [502, '<html>Bad gateway</html>'];
  await expect(call(check, {})).rejects.toThrow('Ошибка запроса');
  await expect(query(totalQuery, {})).rejects.toThrow('Ошибка запроса');
  expect(ticket()).toBeDefined();
});

it('gives up after 15 seconds', async () => {
  api.answer = () => new Promise(() => {});
  jest.useFakeTimers();
  const outcome = call(check, {}).catch((error) => error.message);
  jest.advanceTimersByTime(15_000);
  jest.useRealTimers();
  expect(await outcome).toMatch('15 seconds');
});

it.each([
  ['a 401', () => call(check, {}), [401, { code: -6, message: 'Expired' }]],
  ['-5 on the profile', () => call(getProfile, {}), [403, { code: -5, message: 'No' }]],
  [
    'graph code -6',
    () => query(totalQuery, {}),
    [200, { errors: [{ message: 'No', extensions: { code: -6 } }] }],
  ],
])('signs out on %s', async (_, request, answer) => {
  api.answer = () => answer;
  await expect(request()).rejects.toThrow();
  expect(ticket()).toBeUndefined();
  expect(document.cookie).not.toContain('zorko_ticket');
});

it('stays signed in after a 401 from a call that expects one', async () => {
  api.answer = () => [401, { code: -6, message: 'Expired' }];
  await expect(call(logout, {})).rejects.toThrow('Expired');
  expect(ticket()).toBeDefined();
});

it('does not let an old ticket’s refusal end the session that replaced it', async () => {
  api.answer = () => [401, { code: -6, message: 'Expired' }];
  const late = call(check, {});
  startSession({ key: 'second', ticketExpires: minutes(60) });
  await expect(late).rejects.toThrow();
  expect(ticket().key).toBe('second');
});

it('refreshes the ticket after a graph query only when under 50 minutes remain', async () => {
  const renewed = { key: 'first', ticketExpires: minutes(60) };
  api.answer = ({ path }) => [
    200,
    path === '/graphql' ? { data: { findings: { total: 1 } } } : { code: 0, data: renewed },
  ];
  await query(totalQuery, {});
  startSession({ key: 'first', ticketExpires: minutes(49) });
  await query(totalQuery, {});
  await waitFor(() => expect(ticket()).toEqual(renewed));
  expect(api.requests.map(({ path }) => path)).toEqual(['/graphql', '/graphql', '/api/refresh']);
  expect(api.requests[0].headers).toMatchObject({
    authorization: 'Bearer first',
    'x-project-id': 'default.aws',
    'accept-language': 'en',
  });
  expect(api.requests[2].body.lifetime).toBe(3600);
});

it('never shows one project’s answer in another', async () => {
  const whose = defineCall({ name: 'whose', summary: '', body: nothing, answer: v.string() });
  api.answer = ({ body }) => [200, { code: 0, data: body.projectId }];
  const { result } = renderHook(() => useCall(whose, {}, { keepPrevious: true }));
  await waitFor(() => expect(result.current.data).toBe('default.aws'));
  act(() => setActiveProject('default.k8s'));
  expect(result.current.data).toBeUndefined();
  await waitFor(() => expect(result.current.data).toBe('default.k8s'));
});

it('drops a waiting refresh when another user signs in before its turn', async () => {
  const getNumber = defineCall({
    name: 'getNumber',
    summary: '',
    body: nothing,
    answer: v.number(),
  });
  api.answer = () => [200, { code: 0, data: 1 }];
  const { result, unmount } = renderHook(() => useCall(getNumber, {}));
  await waitFor(() => expect(result.current.data).toBe(1));

  const reloading = reloadReadings();
  await Promise.resolve();
  unmount();
  startSession({ key: 'second', ticketExpires: minutes(60) });
  await reloading;
  await queueRefresh(async () => undefined);
  expect(api.requests.map(({ body }) => body.key)).toEqual(['first']);
});

it('drops a waiting refresh of what has left the screen, and reads it on its return', async () => {
  const getTurn = defineCall({ name: 'getTurn', summary: '', body: nothing, answer: v.number() });
  api.answer = () => [200, { code: 0, data: api.requests.length }];
  const show = () => renderHook(() => useCall(getTurn, {}));
  const [leaving, staying] = [show(), show()];
  await waitFor(() => expect(staying.result.current.data).toBe(1));

  for (const page of [leaving, staying]) {
    await act(async () => {
      const reloading = reloadReadings();
      await Promise.resolve();
      flushSync(page.unmount);
      await reloading;
    });
    expect(api.requests).toHaveLength(2);
  }

  const { result } = show();
  expect(result.current.data).toBe(2);
  await waitFor(() => expect(result.current.data).toBe(3));
});

it('reads again at once when a page asks, ahead of the refreshes that wait', async () => {
  const getCount = defineCall({ name: 'getCount', summary: '', body: nothing, answer: v.number() });
  api.answer = () => [200, { code: 0, data: 1 }];
  const { result } = renderHook(() => useCall(getCount, {}));
  await waitFor(() => expect(result.current.data).toBe(1));

  // Each of these holds the queue for a turn, since it never answers.
  for (let turn = 0; turn < 40; turn += 1) void queueRefresh(() => new Promise(() => {}));
  const requestsByLastTurn = queueRefresh(async () => api.requests.length);
  await act(() => result.current.reload());
  expect(await requestsByLastTurn).toBe(2);
});
