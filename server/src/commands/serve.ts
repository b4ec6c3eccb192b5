import { setFlagsFromString } from 'node:v8';
import type { FastifyInstance } from 'fastify';
import { openChannel } from '../admin/channel';
import { startApp, type ProcessRole } from '../app/app';
import { features } from '../app/features';
import { createLog } from '../platform/log';
import { asUserError } from '../releases/release-settings';
import { prepareConsole } from '../releases/served-console';

/** Serves until SIGINT or SIGTERM. A start that the operator can mend throws a `UserError`. */
export async function serve({ role }: { role: ProcessRole }): Promise<void> {
  // A first start creates the database, which takes seconds. A log collector gets only JSON.
  if (process.stderr.isTTY) process.stderr.write('Starting Zorko. Ctrl+C stops it.\n');
  // By default garbage may reach several times the live heap, as it does during a long export.
  setFlagsFromString('--heap-growing-percent=30');
  const served = await prepareConsole(process.env).catch(asUserError);
  const { settings } = served;
  const log = createLog(settings.logLevel);
  // pg-boss leaves some queries unawaited. Their failure, as on a full disk, would end the process.
  process.on('unhandledRejection', (error) => log.error({ error }, 'A background task failed'));
  const addConsole = (server: FastifyInstance): void => served.add(server, log);
  // Until here a signal ends the process at once, which no step of a start minds.
  const app = await startApp({ settings, role, features, log, addConsole });
  const closeChannel = settings.databaseUrl ? undefined : await openChannel(app.services);

  // The listeners stay: npm and the terminal each send a signal for one Ctrl+C.
  const stopAsked = new Promise<number>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(0));
  });
  const crashed = app.crashed.then((error) => {
    log.fatal({ error }, 'The embedded database stopped');
    return 1;
  });
  await served.announce();
  const subject = role === 'worker' ? 'The Zorko worker' : 'Zorko';
  process.stdout.write(`${subject} is running at ${app.url}\n`);

  const status = await Promise.race([stopAsked, crashed]);
  await closeChannel?.();
  log.info('Stopping');
  await app.stop(status === 0 ? settings.drainSeconds * 1000 : 0);
  // A job that ignores its signal must not keep the process alive.
  process.exit(status);
}
