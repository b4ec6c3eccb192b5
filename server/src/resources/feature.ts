import { defineFeature } from '../platform/feature';
import { addResourceLists } from './list-fields';
import { listResources, requireResourceType } from './list-resources';
import { resourceLoader } from './loaders';
import { byName } from './order';
import { resourceFilterInput, resourcePageType, resourceSortInput } from './page-type';
import { pagingArguments, parsePaging } from './paging';
import { resourceKindType, resourceType } from './resource-type';

export const resources = defineFeature({
  graph(builder) {
    addResourceLists();
    builder.queryFields((t) => ({
      resources: t.field({
        type: resourcePageType,
        needs: 'findings.read',
        description: 'The resources that exist, by name unless `sort` is given',
        args: {
          type: t.arg.string({ description: 'Short for `filter.types`, which it replaces' }),
          kind: t.arg({ type: resourceKindType, description: 'Short for `filter.kinds`' }),
          search: t.arg.string({ description: 'Short for `filter.search`' }),
          where: t.arg.string({ description: 'A CEL condition over the resource `r` and `now`' }),
          filter: t.arg({ type: resourceFilterInput }),
          sort: t.arg({ type: resourceSortInput }),
          ...pagingArguments,
        },
        resolve(_, { type, kind, search, where, filter, sort, ...paging }, { scope }) {
          const whole = {
            ...filter,
            types: type ? [requireResourceType(type)] : filter?.types,
            kinds: kind ? [kind] : filter?.kinds,
            search: search || filter?.search,
            where,
          };
          return listResources(scope, whole, sort ?? byName, parsePaging(paging));
        },
      }),
      resource: t.field({
        type: resourceType,
        nullable: true,
        needs: 'findings.read',
        args: { id: t.arg.id({ required: true }) },
        resolve: (_, { id }, { scope }) => resourceLoader(scope).load(id),
      }),
    }));
  },
});
