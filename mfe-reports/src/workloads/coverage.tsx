import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { graphql, type ResultOf, type VariablesOf } from '@zorko/shared/graph';
import { Blank, chakra, Facts, Notice } from '@zorko/shared/kit';
import { ScanSearch } from 'lucide-react';
import { Children, type ReactNode } from 'react';
import { ImportLink } from './import/import-link';

export const coverageQuery = graphql(`
  query Coverage($aspect: WorkloadAspect!) {
    workloadStatistics {
      all: coverage(aspect: $aspect) {
        scanned
        total
        stale
        unreportedImages
      }
      vms: coverage(aspect: $aspect, kinds: [vm]) {
        scanned
        total
      }
      images: coverage(aspect: $aspect, kinds: [image]) {
        scanned
        total
      }
    }
  }
`);

export type Aspect = VariablesOf<typeof coverageQuery>['aspect'];
export type Coverage = ResultOf<typeof coverageQuery>['workloadStatistics'];

export function isCovered({ all }: Coverage): boolean {
  return all.scanned > 0 && all.scanned === all.total && all.stale + all.unreportedImages === 0;
}

export function hasTargets({ all }: Coverage): boolean {
  return all.total + all.unreportedImages > 0;
}

/** For a list of only VMs, or only images. An image's report never grows old. */
export function coverageOfKind(coverage: Coverage, kind: 'vms' | 'images'): Coverage {
  const none = { scanned: 0, total: 0 };
  const others = kind === 'vms' ? { unreportedImages: 0 } : { stale: 0 };
  const all = { ...coverage.all, ...coverage[kind], ...others };
  return { all, vms: none, images: none, [kind]: coverage[kind] };
}

function Lines({ children }: { children: ReactNode }): ReactNode {
  return Children.map(
    children,
    (line) => line && <chakra.span display="block">{line}</chakra.span>,
  );
}

/** `stacked` gives each figure a line, where one would wrap. */
export function CoverageLine({
  coverage,
  stacked,
}: {
  coverage: Coverage;
  stacked?: boolean;
}): ReactNode {
  const Parts = stacked ? Lines : Facts;
  const { all, vms, images } = coverage;
  const others = {
    scanned: all.scanned - vms.scanned - images.scanned,
    total: all.total - vms.total - images.total,
  };
  const [scannedVms, scannedImages, scannedOthers] = [vms.scanned, images.scanned, others.scanned];
  return (
    <Parts>
      {vms.total > 0 && (
        <Plural
          value={vms.total}
          one={`${scannedVms} of # VM scanned`}
          other={`${scannedVms} of # VMs scanned`}
        />
      )}
      {images.total + all.unreportedImages > 0 && (
        <Plural
          value={images.total + all.unreportedImages}
          one={`${scannedImages} of # image scanned`}
          other={`${scannedImages} of # images scanned`}
        />
      )}
      {others.total > 0 && (
        <Plural
          value={others.total}
          one={`${scannedOthers} of # other target scanned`}
          other={`${scannedOthers} of # other targets scanned`}
        />
      )}
      {all.unreportedImages > 0 && (
        <Plural
          value={all.unreportedImages}
          one="# running image has no report here"
          other="# running images have no report here"
        />
      )}
      {all.stale > 0 && (
        <Plural value={all.stale} one="# report is out of date" other="# reports are out of date" />
      )}
    </Parts>
  );
}

export function CoverageNotice({ coverage }: { coverage: Coverage | undefined }): ReactNode {
  if (!coverage || !hasTargets(coverage)) return null;
  return (
    <Notice tone={isCovered(coverage) ? 'info' : 'warning'} action={<ImportLink />}>
      <CoverageLine coverage={coverage} />
    </Notice>
  );
}

export function NotScanned({ title }: { title?: string }): ReactNode {
  const { t } = useLingui();
  return (
    <Blank icon={ScanSearch} title={title ?? t`Not scanned yet`} action={<ImportLink />}>
      <Trans>
        A cloud does not show what is inside a VM or an image. That comes from a scanner’s report.
      </Trans>
    </Blank>
  );
}
