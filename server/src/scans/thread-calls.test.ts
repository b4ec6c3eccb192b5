import { setImmediate as nextTurn } from 'node:timers/promises';
import { takeSpare } from '../platform/spare-threads';
import { resourceLimits } from '../resources/condition-thread';
import { withThread } from './thread-calls';

const resource = { name: 'web', facts: {}, unread: [] };
const use = (work, signal) => withThread('condition', { resourceLimits, signal }, work);
const question = (source, bodies = [JSON.stringify(resource)]) => ({
  queryId: source,
  source,
  bodies,
  now: 0,
});

function spareId() {
  const thread = takeSpare('condition');
  void thread?.terminate();
  return thread?.threadId;
}

beforeEach(() => void spareId());

it('gives a thread to the next work, which gets its own answers', async () => {
  let first;
  await use((ask) => (first = ask)(question('true')));
  await use(async (ask) => {
    expect(takeSpare('condition')).toBeUndefined();
    await expect(first(question('true'))).rejects.toThrow('The work of this thread has ended');
    expect(await ask(question('false'))).toEqual({ matches: [false] });
  });
  expect(spareId()).toBeGreaterThan(0);
});

it('ends a thread that still owes an answer', async () => {
  const stop = new AbortController();
  const work = use(async (ask) => {
    await ask(question('true'));
    const answer = ask(question('false'));
    stop.abort(new Error('Too slow'));
    return answer;
  }, stop.signal);
  await expect(work).rejects.toThrow('Too slow');
  expect(spareId()).toBeUndefined();

  await use(async (ask) => {
    await ask(question('true'));
    ask(question('false')).catch(() => undefined);
  });
  await nextTurn();
  expect(spareId()).toBeUndefined();
});

it('refuses a late question when the thread was not kept', async () => {
  const late = await use(async (ask) => ask);
  expect(spareId()).toBeUndefined();
  await expect(late(question('true'))).rejects.toThrow('The work of this thread has ended');
});

it('ends a thread that has grown large', async () => {
  const body = JSON.stringify({ ...resource, name: 'x'.repeat(70e6) });
  await use((ask) => ask(question('true', [body])));
  expect(spareId()).toBeUndefined();
});
