import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const lowPriority = constants.priority.PRIORITY_BELOW_NORMAL;

/**
 * Runs a program on this terminal and passes signals on to it.
 * @param {string} program
 * @param {string[]} parameters
 * @param {import('node:child_process').SpawnOptions & { yields?: boolean }} options
 *   One that `yields` gets little but the time that other programs leave idle.
 * @returns {Promise<{ status: number, interrupted: boolean }>}
 */
export async function run(program, parameters, { yields, ...options }) {
  const child = spawn(program, parameters, { stdio: 'inherit', ...options });
  if (yields && child.pid) setPriority(child.pid, Math.max(getPriority(), lowPriority));
  let interrupted = false;
  const relay = (signal) => {
    interrupted = true;
    child.kill(signal);
  };
  signals.forEach((signal) => process.on(signal, relay));
  try {
    const [status, signal] = await once(child, 'exit');
    return { status: status ?? 128 + constants.signals[signal], interrupted };
  } finally {
    signals.forEach((signal) => process.off(signal, relay));
  }
}
