import { builder } from '../../platform/graph/builder';
import type { Advice } from '../engine/advice';
import type { Billable } from '../provider-cost';

type Kind = Billable['kind'];

export const detailsType = builder
  .objectRef<Advice & { subjectKind: Kind }>('CostDetails')
  .implement({
    description:
      "`current` and `advised` in the terms of the resource's type. What it lacks, or the advice does not weigh, is null",
    fields: (t) => {
      const countOf = (part: 'current' | 'advised', ...kinds: Kind[]) =>
        t.int({
          nullable: true,
          resolve: (advice) => (kinds.includes(advice.subjectKind) ? advice[part]?.count : null),
        });
      return {
        cpu: t.float({
          nullable: true,
          description: 'Cores of each machine or replica',
          resolve: ({ current }) => current.cores,
        }),
        ram: t.float({
          nullable: true,
          description: 'GB of each machine or replica',
          resolve: ({ current }) => current.memoryGb,
        }),
        storage: t.float({
          nullable: true,
          description: 'In GB',
          resolve: ({ subjectKind, current }) =>
            subjectKind === 'bucket' ? null : current.storageGb,
        }),
        bucketSize: t.float({
          nullable: true,
          description: 'In GB',
          resolve: ({ subjectKind, current }) =>
            subjectKind === 'bucket' ? current.storageGb : null,
        }),
        ip: countOf('current', 'address'),
        hosts: countOf('current', 'database', 'hostGroup'),
        nodes: countOf('current', 'nodeGroup'),
        recommendedCores: t.float({ nullable: true, resolve: ({ advised }) => advised?.cores }),
        recommendedHosts: countOf('advised', 'database', 'hostGroup'),
        recommendedNodes: countOf('advised', 'nodeGroup'),
      };
    },
  });
