import {
  isObjectType,
  Kind,
  TypeInfo,
  visit,
  visitWithTypeInfo,
  type ArgumentNode,
  type DocumentNode,
  type FieldNode,
  type GraphQLObjectType,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';

export interface PageRequest {
  page: number;
  pageSize: number;
}

/** The fields that the table needs, whatever the user selected. They get these aliases. */
export const added = {
  id: '__id',
  total: '__total',
  unchecked: '__unchecked',
  examined: '__examined',
} as const;

const addedByType: Record<string, (keyof typeof added)[]> = {
  Resource: ['id'],
  ResourcePage: ['unchecked', 'examined'],
};

/** The schema gives times as milliseconds, in fields named so. An alias may be anything. */
const timeField = /(At|Time|Date|^day|^updated|^CISAAdded)$/;

function hiddenField(name: keyof typeof added): FieldNode {
  return {
    kind: Kind.FIELD,
    alias: { kind: Kind.NAME, value: added[name] },
    name: { kind: Kind.NAME, value: name },
  };
}

function pageArguments(paging: PageRequest): ArgumentNode[] {
  return Object.entries(paging).map(([name, value]) => ({
    kind: Kind.ARGUMENT,
    name: { kind: Kind.NAME, value: name },
    value: { kind: Kind.INT, value: String(value) },
  }));
}

/** The one field that a selection holds, within fragments or not. */
function onlyField(
  set: SelectionSetNode | undefined,
  document: DocumentNode,
): FieldNode | undefined {
  const [only, ...others] = set?.selections ?? [];
  if (!only || others.length > 0) return undefined;
  if (only.kind === Kind.FIELD) return only;
  if (only.kind === Kind.INLINE_FRAGMENT) return onlyField(only.selectionSet, document);
  const fragment = document.definitions
    .filter((node) => node.kind === Kind.FRAGMENT_DEFINITION)
    .find(({ name }) => name.value === only.name.value);
  return onlyField(fragment?.selectionSet, document);
}

/** The query's one root field, if it comes in pages and the query does not choose one. */
function fieldToPage(document: DocumentNode, schema: GraphQLSchema): FieldNode | undefined {
  const operation = document.definitions.find((node) => node.kind === Kind.OPERATION_DEFINITION);
  const root = onlyField(operation?.selectionSet, document);
  const field = root && schema.getQueryType()?.getFields()[root.name.value];
  const hasPages = field?.args.some(({ name }) => name === 'pageSize');
  const choosesPage = root?.arguments?.some(({ name }) => /^page(Size)?$/.test(name.value));
  return hasPages && !choosesPage ? root : undefined;
}

/** Lists of money call the number of their rows `count`. */
function totalField(page: GraphQLObjectType): FieldNode {
  const value = 'total' in page.getFields() ? 'total' : 'count';
  return { ...hiddenField('total'), name: { kind: Kind.NAME, value } };
}

export interface Prepared {
  document: DocumentNode;
  isPaged: boolean;
  /** The names in the answer of the `items` of pages. Each has `added.total` beside it. */
  itemKeys: Set<string>;
  timeKeys: Set<string>;
}

/** Asks for one page, unless the query chooses its own, and for the `added` fields. */
export function prepareQuery(
  document: DocumentNode,
  schema: GraphQLSchema,
  paging: PageRequest,
): Prepared {
  const paged = fieldToPage(document, schema);
  const itemKeys = new Set<string>();
  const timeKeys = new Set<string>();
  const keyOf = ({ alias, name }: FieldNode): string => (alias ?? name).value;
  const typeInfo = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(typeInfo, {
    SelectionSet: {
      leave(set): SelectionSetNode | undefined {
        const type = typeInfo.getParentType();
        if (!isObjectType(type)) return undefined;
        const items = set.selections
          .filter((node) => node.kind === Kind.FIELD)
          .filter(({ name }) => name.value === 'items');
        for (const field of items) itemKeys.add(keyOf(field));
        const hidden = (addedByType[type.name] ?? []).map(hiddenField);
        if (items.length > 0) hidden.push(totalField(type));
        return { ...set, selections: [...set.selections, ...hidden] };
      },
    },
    Field: {
      leave(field): FieldNode | undefined {
        if (timeField.test(field.name.value)) timeKeys.add(keyOf(field));
        if (field.name !== paged?.name) return undefined;
        return { ...field, arguments: [...(field.arguments ?? []), ...pageArguments(paging)] };
      },
    },
  });
  return { document: visit(document, visitor), isPaged: !!paged, itemKeys, timeKeys };
}
