import { once } from 'node:events';
import { getHeapStatistics } from 'node:v8';
import { parentPort, type WorkerOptions } from 'node:worker_threads';
import { keepSpare, takeSpare } from '../platform/spare-threads';
import { startThread } from '../platform/threads';

/** One question at a time. */
export type Ask<Question, Answer> = (question: Question) => Promise<Answer>;

/** A thread that has grown past this ends with its work, which gives the memory back at once. */
const largestSpareBytes = 64 * 2 ** 20;

/**
 * Runs `work` with a thread of its own. The signal stops a question that never returns. The thread
 * may have served earlier work, so its options must be the same for every use of `name`.
 */
export async function withThread<Question, Answer, Result>(
  name: string,
  { signal, ...options }: WorkerOptions & { signal?: AbortSignal },
  work: (ask: Ask<Question, Answer>) => Promise<Result>,
): Promise<Result> {
  const thread = takeSpare(name) ?? (await startThread(name, options));
  const crash = new AbortController();
  const onError = (error: Error): void => crash.abort(error);
  thread.on('error', onError);
  const stopped = signal ? AbortSignal.any([signal, crash.signal]) : crash.signal;
  let isReusable = false;
  try {
    return await work(async (question) => {
      stopped.throwIfAborted();
      isReusable = false;
      thread.postMessage(question);
      const [{ answer, bytes }] = await once(thread, 'message', { signal: stopped }).catch(
        (error) => Promise.reject(stopped.reason ?? error),
      );
      isReusable = bytes <= largestSpareBytes;
      return answer;
    });
  } finally {
    const isKept = isReusable && !stopped.aborted && keepSpare(name, thread);
    // A branch of `work` that outlives it would take the next work's answer, or wait for ever.
    crash.abort(new Error('The work of this thread has ended'));
    if (isKept) thread.off('error', onError);
    else await thread.terminate();
  }
}

/** The thread's side. */
export function answerWith<Question, Answer>(
  answerTo: (question: Question) => Answer | Promise<Answer>,
): void {
  parentPort?.on('message', async (question: Question) => {
    const answer = await answerTo(question);
    const { total_heap_size: heap, external_memory: external } = getHeapStatistics();
    parentPort?.postMessage({ answer, bytes: heap + external });
  });
}
