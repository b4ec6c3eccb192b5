import { useAddress } from '@zorko/shared';
import { chakra, Link, Row } from '@zorko/shared/kit';
import { partSize, useTableState } from '@zorko/shared/kit/table';
import { paths, withQuery } from '@zorko/shared/paths';
import type { ReactNode } from 'react';
import { Markers } from '../finding/markers';
import { shortName } from '../resources/short-name';
import type { FindingRow } from './findings-query';
import type { Report } from './report';

interface Props {
  finding: FindingRow;
  report: Report;
  text: string;
}

/** Two lines fit a row. On a phone the resource's column is off the screen, so its name goes here. */
const Title = chakra('div', {
  base: {
    minW: '0',
    my: '-0.5',
    '& a': { lineClamp: 2, lineHeight: '1.125rem', whiteSpace: 'normal', overflowWrap: 'anywhere' },
    mdDown: {
      my: '0.5',
      _after: {
        content: 'attr(data-resource)',
        display: 'block',
        color: 'muted',
        textStyle: 'small',
        truncate: true,
      },
      '&:is([data-long] *) a': { lineClamp: 1 },
    },
  },
});

/**
 * Opens the finding as a panel over the list. Its address repeats the list's query, so that
 * previous and next also work on the finding's own page, for whoever is sent the link.
 */
export function FindingLink({ finding, report, text }: Props): ReactNode {
  const { pathname, search } = useAddress();
  const { pageSize } = useTableState(report.table);
  const size = pageSize === 'all' ? partSize : pageSize;
  const page = Math.floor(finding.index / size) + 1;
  const to = withQuery(paths.finding(report.section, finding.id) + search, {
    ...(report.controlId && { control: report.controlId }),
    page: page > 1 ? page : undefined,
    size: page > 1 || size !== 25 ? size : undefined,
  });
  const place = [!report.controlId && shortName(finding.resource), finding.details?.path];
  return (
    <Row gap="1.5" rowGap="0" css={{ mdDown: { '&:not([data-long] *)': { flexWrap: 'wrap' } } }}>
      <Title data-resource={place.filter(Boolean).join(' · ') || undefined}>
        <Link
          data-row-link
          look="plain"
          to={to}
          over={
            pageSize === 'all' ? withQuery(pathname + search, { size: 'all' }) : pathname + search
          }
          title={text}
          _focusVisible={{ outlineOffset: '0' }}
        >
          {text}
        </Link>
      </Title>
      <Markers finding={finding} />
    </Row>
  );
}
