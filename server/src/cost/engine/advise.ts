import type { Gap } from '../../engine/resource';
import type { Billable, Check, PriceKey } from '../provider-cost';
import type { Advice, Assumptions, BillableOf, Conclusion, CostSubject } from './advice';
import { findShape, priceId, smallerShapes } from './catalogue';
import { computeCharges, offerOf } from './charges';
import { checkHostGroup, checkNodeGroup } from './check-groups';
import {
  checkAddress,
  checkBalancer,
  checkBucket,
  checkDisk,
  checkOldCopy,
} from './check-leftovers';
import { checkIdle, checkOversized, checkStopped } from './check-machines';
import { checkRequests } from './check-requests';
import { Decimal } from './money';
import { workOut } from './working';

type Checker<Subject = CostSubject> = (subject: Subject, assumptions: Assumptions) => Conclusion;

function isOfKind<Kind extends Billable['kind']>(
  subject: CostSubject,
  kind: Kind,
): subject is CostSubject<BillableOf<Kind>> {
  return subject.billable.kind === kind;
}

function forKind<Kind extends Billable['kind']>(
  kind: Kind,
  check: Checker<CostSubject<BillableOf<NoInfer<Kind>>>>,
): Checker {
  return (subject, assumptions) =>
    isOfKind(subject, kind) ? check(subject, assumptions) : undefined;
}

const checkers: Record<Check, Checker> = {
  idleVm: forKind('vm', checkIdle),
  oversizedVm: forKind('vm', checkOversized),
  stoppedVm: forKind('vm', checkStopped),
  unattachedDisk: forKind('disk', checkDisk),
  unusedAddress: forKind('address', checkAddress),
  unusedBalancer: forKind('balancer', checkBalancer),
  oldSnapshot: forKind('snapshot', checkOldCopy),
  oldImage: forKind('image', checkOldCopy),
  idleDatabase: forKind('database', checkIdle),
  oversizedDatabase: forKind('database', checkOversized),
  coldBucket: forKind('bucket', checkBucket),
  underfilledHostGroup: forKind('hostGroup', checkHostGroup),
  oversizedNodeGroup: forKind('nodeGroup', checkNodeGroup),
  oversizedRequests: forKind('workload', checkRequests),
};

export type CostResult = { controlId: string } & (
  | { status: 'pass' }
  | { status: 'unknown'; gap: Gap }
  | { status: 'fail'; advice: Advice }
);

function conclude(subject: CostSubject, assumptions: Assumptions): [string, Conclusion][] {
  return assumptions.provider.controls
    .filter(({ resource }) => resource === subject.type)
    .map(({ id, check }) => [id, checkers[check](subject, assumptions)]);
}

/** The result of each cost control that applies to the resource. It reads no clock and no cloud. */
export function advise(subject: CostSubject, assumptions: Assumptions): CostResult[] {
  return conclude(subject, assumptions).flatMap(([controlId, conclusion]): CostResult[] => {
    if (!conclusion) return [];
    if (conclusion === 'pass') return [{ controlId, status: 'pass' }];
    if ('gap' in conclusion) return [{ controlId, status: 'unknown', gap: conclusion.gap }];

    const { charges, ignoresBill, savesNothing, ...proposal } = conclusion;
    const working = workOut(subject, conclusion, assumptions);
    // A smaller size is not always a cheaper one.
    const isNoCheaper = working.economy && new Decimal(working.economy.amount).lte(0);
    if (isNoCheaper && !savesNothing) return [{ controlId, status: 'pass' }];
    return [{ controlId, status: 'fail', advice: { ...proposal, ...working } }];
  });
}

/** The prices that advice on these resources could need, whatever the settings. */
export function wantedPrices(subjects: CostSubject[], assumptions: Assumptions): PriceKey[] {
  const { catalogue } = assumptions;
  const wanted = new Map<string, PriceKey>();
  const seenSizes = new Set<string>();
  function want(charges: PriceKey[] = []): void {
    for (const { item, key, region } of charges) {
      wanted.set(priceId({ item, key, region }), { item, key, region });
    }
  }

  for (const subject of subjects) {
    for (const [, conclusion] of conclude(subject, assumptions)) {
      if (typeof conclusion !== 'object' || 'gap' in conclusion) continue;
      want(conclusion.charges?.current);
      want(conclusion.charges?.advised);
    }
    const { billable } = subject;
    if (billable.kind !== 'vm' && billable.kind !== 'database' && billable.kind !== 'nodeGroup') {
      continue;
    }
    const machine = { ...subject, billable };
    const offer = offerOf(machine);
    const shape = findShape(catalogue, offer, billable.size);
    const own = computeCharges(machine, assumptions, shape, 1);
    if (!shape || seenSizes.has(JSON.stringify(own))) continue;
    seenSizes.add(JSON.stringify(own));
    want(own);
    for (const smaller of smallerShapes(catalogue, offer, shape)) {
      want(computeCharges(machine, assumptions, smaller, 1));
    }
  }
  return [...wanted.values()];
}
