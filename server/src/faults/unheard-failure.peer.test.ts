import { startOwnPostgres } from './testing/postgres-database';
import { waitUntil } from './testing/wait-until';
import { startZorko } from './testing/zorko-process';

let postgres, zorko;

afterAll(async () => {
  await zorko?.kill();
  await postgres?.remove();
});

it('logs a failed query that pg-boss does not wait for, and goes on serving', async () => {
  postgres = await startOwnPostgres();
  zorko = await startZorko(postgres.environment);
  // Its scheduler has a queue of its own, and ends each job there without waiting for the answer.
  await postgres.query(`
    create function refuse() returns trigger language plpgsql
      as $$ begin raise 'no room for this job'; end $$;
    create trigger refuse before update or delete on pgboss.job for each row
      when (old.name = '__pgboss__send-it' and old.state = 'active') execute function refuse();
    insert into pgboss.job (name, data)
      values ('__pgboss__send-it', '{"name": "database.maintain", "data": {}}')`);

  await waitUntil('the query fails', () => /no room for this job.*\n/.test(zorko.output()));
  expect(zorko.output()).toMatch(/no room for this job.*A background task failed/);
  expect((await fetch(`${zorko.url}/readyz`)).status).toBe(200);
});
