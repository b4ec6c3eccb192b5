import type { Worker } from 'node:worker_threads';

// Starting a thread and warming its code up takes longer than a small scan, import or query.
const keptMs = 30_000;

const spares = new Map<string, { thread: Worker; forget(): void }>();

/** Keeps one idle thread of each name for a while. False if there is one already. */
export function keepSpare(name: string, thread: Worker): boolean {
  if (spares.has(name)) return false;
  const timer = setTimeout(end, keptMs).unref();

  function forget(): void {
    spares.delete(name);
    clearTimeout(timer);
    thread.off('error', end).off('exit', end);
  }

  function end(): void {
    forget();
    void thread.on('error', () => undefined).terminate();
  }

  thread.on('error', end).on('exit', end).unref();
  spares.set(name, { thread, forget });
  return true;
}

export function takeSpare(name: string): Worker | undefined {
  const spare = spares.get(name);
  spare?.forget();
  spare?.thread.ref();
  return spare?.thread;
}
