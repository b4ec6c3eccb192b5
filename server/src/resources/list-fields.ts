import { builder } from '../platform/graph/builder';
import type { ResourceType } from '../providers/provider';
import { typesWhere } from '../providers/registry';
import { runsEngine, type Engine } from './database-engines';
import { listOfTypes } from './list-resources';
import { pagingArguments, parsePaging } from './paging';
import { placeFilter } from './place-types';
import { resourceListType } from './resource-type';

export const listArguments = {
  ...builder.args((t) => ({
    filter: t.field({ type: placeFilter }),
    search: t.string({ description: 'Literal text in the name or native id' }),
  })),
  ...pagingArguments,
};

interface List {
  description: string;
  hasType(type: ResourceType, id: string): boolean;
  engine?: Engine;
}

const databases = (engine: Engine, name: string): List => ({
  description: `Managed ${name} clusters, and servers that are in no cluster, by name`,
  hasType: ({ kind }) => kind === 'database',
  engine,
});

const lists: Record<string, List> = {
  instances: { description: 'Virtual machines, by name', hasType: ({ kind }) => kind === 'vm' },
  disks: {
    description: 'Disks and file systems, without their snapshots and images, by name',
    hasType: ({ kind }, id) => kind === 'disk' && !/(snapshot|image)$/.test(id),
  },
  rds: {
    description: 'The instances and clusters of every service called RDS, by name',
    hasType: ({ kind, service }) => kind === 'database' && service === 'RDS',
  },
  mySQL: databases('mySQL', 'MySQL'),
  postgreSQL: databases('postgreSQL', 'PostgreSQL'),
  mongoDB: databases('mongoDB', 'MongoDB'),
  clickHouse: databases('clickHouse', 'ClickHouse'),
};

/** Lists of one sort of resource, across providers. */
export function addResourceLists(): void {
  for (const [name, { description, hasType, engine }] of Object.entries(lists)) {
    builder.queryField(name, (t) =>
      t.field({
        type: resourceListType,
        needs: 'findings.read',
        description,
        args: listArguments,
        resolve(_, { filter, search, ...paging }, { scope }) {
          const whole = { ...filter, search, types: typesWhere(hasType) };
          return listOfTypes(scope, whole, parsePaging(paging), engine && runsEngine(engine));
        },
      }),
    );
  }
}
