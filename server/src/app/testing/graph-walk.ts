import type { Role } from '@zorko/shared/contract/abilities';
import {
  getNamedType,
  isAbstractType,
  isLeafType,
  isObjectType,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import type { World } from './walk-world';

interface FieldRule {
  from: Role;
  /** The ways to ask, given findings inside and outside the project. No arguments unless given. */
  asked?(findings: World['findings']): string[];
}

const text = JSON.stringify;

/** Every root field, and each nested one that asks for more. One that is missing fails the walk. */
export const fieldRules: Record<string, FieldRule> = {
  'Query.profile': { from: 'viewer' },
  'Query.projectFigures': { from: 'viewer' },
  'Query.control': {
    from: 'viewer',
    asked: (all) => all.map(({ control }) => `id: ${text(control.id)}`),
  },
  'Query.finding': { from: 'viewer', asked: (all) => all.map(({ id }) => `id: ${text(id)}`) },
  'Query.resource': {
    from: 'viewer',
    asked: (all) => all.map(({ resource }) => `id: ${text(resource.id)}`),
  },
  'Query.passes': {
    from: 'viewer',
    asked: (all) => all.map(({ control }) => `controlId: ${text(control.id)}, pageSize: 3`),
  },
  'Query.findings': {
    from: 'viewer',
    asked: (all) => [
      ...['open', 'unknown', 'fixed'].map(
        (status) => `filter: { statuses: [${status}] }, pageSize: 5`,
      ),
      'filter: { controlTypes: [vuls, secret], search: "quince" }',
      'filter: { excluded: true }',
      `filter: { ids: ${text(all.map(({ id }) => id))} }`,
      ...all.map(({ resource }) => `filter: { resourceId: ${text(resource.id)} }, pageSize: 2`),
    ],
  },
  'Query.resources': {
    from: 'viewer',
    asked: (all) => [
      'kind: vm, pageSize: 3',
      'type: "k8s.workload", where: "true", pageSize: 3',
      'search: "bullio"',
      `filter: { cloudIds: ${text(all.map(({ resource }) => resource.cloudId))} }, pageSize: 10`,
    ],
  },
  'Query.cost': { from: 'viewer' },
  'Query.costAdvice': { from: 'viewer', asked: () => ['pageSize: 3', 'search: "bullio"'] },
  'Query.costPreview': { from: 'viewer', asked: () => ['settings: { costOptCpuHeadroom: 20 }'] },
  'Query.spend': { from: 'viewer' },
  'Query.savingsAchieved': { from: 'viewer', asked: () => ['pageSize: 2'] },
  'Query.idleAndExposed': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.attackPaths': { from: 'viewer', asked: () => ['', 'search: "bullio"'] },
  'Query.standards': { from: 'viewer' },
  'Query.standard': { from: 'viewer', asked: () => ['id: "pod-security"'] },
  'Query.fixActions': {
    from: 'viewer',
    asked: () => ['pageSize: 5', 'filter: { search: "bullio" }, pageSize: 5'],
  },
  'Query.fixAction': { from: 'viewer', asked: () => ['id: "none"'] },
  'Query.cves': { from: 'viewer' },
  'Query.cve': { from: 'viewer', asked: () => ['id: "CVE-2024-0001"'] },
  'Query.workloads': {
    from: 'viewer',
    asked: () => ['pageSize: 3', 'filter: { search: "quince" }'],
  },
  'Query.workloadStatistics': { from: 'viewer' },
  'Query.statistics': { from: 'viewer' },
  'Query.statisticsMalware': { from: 'viewer' },
  'Query.controls': { from: 'viewer', asked: () => ['pageSize: 2'] },
  'Query.costControls': { from: 'viewer' },
  'Query.images': { from: 'viewer', asked: () => ['pageSize: 2'] },
  'Query.pods': { from: 'viewer', asked: () => ['pageSize: 2'] },
  'Query.instances': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.disks': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.rds': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.mySQL': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.postgreSQL': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.mongoDB': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.clickHouse': { from: 'viewer', asked: () => ['pageSize: 1'] },
  'Query.summary': {
    from: 'viewer',
    asked: (all) => [
      '',
      `filter: { cloudIds: ${text(all.map(({ resource }) => resource.cloudId))} }`,
    ],
  },
};

export function allFields(schema: GraphQLSchema): Map<string, GraphQLField<unknown, unknown>> {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  return new Map(
    types
      .filter(({ name }) => !name.startsWith('__'))
      .flatMap((type) =>
        Object.values(type.getFields()).map(
          (field) => [`${type.name}.${field.name}`, field] as const,
        ),
      ),
  );
}

/** Selects everything beneath a field. A type that leads back to itself is entered twice. */
export function selectAll(
  schema: GraphQLSchema,
  field: GraphQLField<unknown, unknown>,
  above: GraphQLObjectType[] = [],
): string {
  const named = getNamedType(field.type);
  const types = isAbstractType(named)
    ? schema.getPossibleTypes(named)
    : [named].filter(isObjectType);
  const parts = types.map((type) => {
    const isRepeated = above.includes(type);
    const selected = Object.values(type.getFields()).map((inner) => {
      const beneath = isRepeated ? '' : selectAll(schema, inner, [...above, type]);
      return beneath || isLeafType(getNamedType(inner.type)) ? inner.name + beneath : '';
    });
    const fields = `__typename ${selected.join(' ')}`;
    return type === named ? fields : `... on ${type.name} { ${fields} }`;
  });
  return parts.length > 0 ? ` { ${parts.join(' ')} }` : '';
}

/** Each `Type.field` whose resolver ran for an answer. */
export function resolvedFields(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(resolvedFields);
  if (typeof value !== 'object' || value === null || !('__typename' in value)) return [];
  return Object.entries(value).flatMap(([name, inner]) => [
    `${value.__typename}.${name}`,
    ...resolvedFields(inner),
  ]);
}
