import type { Resource } from '../engine/resource';
import { valueAt } from './value-at';

/** Where the providers' answers have it. */
const paths = [
  'powerState',
  'status',
  'state',
  'lifecycleState',
  'Status',
  'State',
  'State.Name',
  'DBInstanceStatus',
];

/** In the provider's own word, such as `running` or `STOPPED`. */
export function statusOf(body: Resource | undefined): string | undefined {
  return paths
    .map((path) => valueAt(body, `config.${path}`))
    .find((value): value is string => typeof value === 'string' && value !== '');
}
