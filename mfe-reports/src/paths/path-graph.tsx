import { useLingui } from '@lingui/react/macro';
import { useProject } from '@zorko/shared';
import { graphql, type ResultOf } from '@zorko/shared/graph';
import { chakra, Link, SeverityMark } from '@zorko/shared/kit';
import { paths } from '@zorko/shared/paths';
import { Crown, Database, Globe, KeyRound, Network, Server } from 'lucide-react';
import type { ReactNode } from 'react';

export const graphFragment = graphql(`
  fragment PathGraph on AttackPath @_unmask {
    id
    marks: weaknesses {
      finding {
        riskLevel
      }
    }
    nodes: steps {
      kind
      label
      otherCount
      to {
        name
        resourceId
        typeName
      }
    }
  }
`);

const icons = {
  gateway: Network,
  workload: Server,
  identity: KeyRound,
  data: Database,
  admin: Crown,
};

/** A chain that runs across where its card is wide enough, and down where it is not. */
const Chain = chakra('ol', {
  base: {
    display: 'flex',
    flexDirection: 'column',
    '& li': { display: 'flex', flexDirection: 'column', alignItems: 'start', minW: '0' },
    '& [data-node]': {
      display: 'flex',
      alignItems: 'center',
      gap: '2',
      h: '8',
      minW: '0',
      maxW: 'full',
      px: '2.5',
      borderWidth: '1px',
      borderRadius: 'control',
      '& svg': { flexShrink: 0 },
    },
    '& a[data-node]:hover': { bg: 'hover' },
    '& [data-node=admin], & [data-node=data]': { bg: 'dangerTint', borderColor: 'transparent' },
    '& [data-arrow]': {
      position: 'relative',
      ms: '18px',
      my: '1',
      px: '3',
      py: '1.5',
      color: 'muted',
      textStyle: 'small',
      whiteSpace: 'nowrap',
      borderColor: 'unknown',
      borderLeftWidth: '1px',
      _after: {
        content: '""',
        position: 'absolute',
        left: '-4px',
        bottom: '1px',
        boxSize: '7px',
        borderColor: 'unknown',
        borderRightWidth: '1px',
        borderBottomWidth: '1px',
        rotate: '45deg',
      },
    },
  },
  variants: { across: { md: { md: acrossStyle() }, xl: { xl: acrossStyle() }, never: {} } },
});

/** Columns share the width evenly until each name fits, so only the longest names are cut. */
function acrossStyle(): object {
  return {
    display: 'grid',
    gridAutoFlow: 'column',
    gridTemplateColumns: 'max-content',
    gridAutoColumns: 'minmax(max-content, 1fr) minmax(0, max-content)',
    '& li': { display: 'grid', gridColumn: 'span 2', gridTemplateColumns: 'subgrid' },
    '& li:first-of-type': { gridColumn: 'span 1' },
    '& [data-arrow]': {
      h: '4',
      m: '0 0.375rem',
      px: '0.5',
      py: '0',
      lineHeight: '0.75rem',
      textAlign: 'center',
      borderLeftWidth: '0',
      borderBottomWidth: '1px',
      _after: { left: 'auto', right: '1px', bottom: '-4px', rotate: '-45deg' },
    },
  };
}

/** It is a list, so a screen reader reads it as a sentence: "Internet, port 22, bastion, runs as…". */
export function PathGraph({ path }: { path: ResultOf<typeof graphFragment> }): ReactNode {
  const { t } = useLingui();
  const project = useProject()?.projectId;
  const { nodes: steps, marks } = path;
  const worst = marks[0]?.finding.riskLevel;
  return (
    <Chain
      aria-label={t`Path`}
      across={steps.length <= 3 ? 'md' : steps.length <= 5 ? 'xl' : 'never'}
    >
      <li>
        <span data-node>
          <Globe size={16} />
          {t`Internet`}
        </span>
      </li>
      {steps.map(({ kind, label, otherCount, to }, index) => {
        const Icon = icons[kind];
        const content = (
          <>
            <Icon size={16} />
            <chakra.span truncate>{to.name}</chakra.span>
            {otherCount > 0 && <span>+{otherCount}</span>}
            {kind === 'workload' && worst && <SeverityMark level={worst} />}
          </>
        );
        return (
          <li key={index}>
            <span data-arrow>{label}</span>
            {to.resourceId ? (
              <Link
                data-node={kind}
                look="plain"
                to={paths.resource(to.resourceId, { project })}
                title={`${to.typeName}: ${to.name}`}
              >
                {content}
              </Link>
            ) : (
              <span data-node={kind}>{content}</span>
            )}
          </li>
        );
      })}
    </Chain>
  );
}
