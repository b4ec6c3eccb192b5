import { sql, type SqlBool } from 'kysely';
import type { Condition } from '../findings/conditions';

/** What providers call each, such as `aurora-mysql` or `postgres`. */
const patterns = {
  mySQL: 'mysql|^aurora$',
  postgreSQL: 'postgres',
  mongoDB: 'mongodb',
  clickHouse: 'clickhouse',
};

export type Engine = keyof typeof patterns;

/** For a row of `resources`. A cluster stands for its members, and some types name the engine. */
export function runsEngine(engine: Engine): Condition {
  return sql<SqlBool>`(
    select body#>>'{facts,inCluster}' is distinct from 'true' and coalesce(
      body#>>'{facts,engine}', body#>>'{config,engine}', body#>>'{config,Engine}',
      body#>>'{config,datastore,type}', resources.type
    ) ~* ${patterns[engine]}
    from resource_bodies where resource_id = resources.id
  )`;
}
