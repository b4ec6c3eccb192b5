import { Plural, Trans, useLingui } from '@lingui/react/macro';
import { graphql, useGraph } from '@zorko/shared/graph';
import { Command, Notice, Skeleton, Text, WhenLoaded } from '@zorko/shared/kit';
import { Dialog } from '@zorko/shared/kit/overlay';
import type { ReactNode } from 'react';
import type { FindingFilter } from './findings-query';
import { fixScript } from './fix-script';

const commandsQuery = graphql(`
  query FixCommands($filter: FindingFilter!) {
    findings(filter: $filter, sort: { by: account, direction: increase }, pageSize: 200) {
      total
      items {
        control {
          name
        }
        resource {
          cloudName
        }
        guide {
          cli
        }
      }
    }
  }
`);

export function FixCommands({
  filter,
  onClose,
}: {
  filter: FindingFilter;
  onClose(): void;
}): ReactNode {
  const { t } = useLingui();
  return (
    <Dialog title={t`Fix commands`} onClose={onClose} wide>
      <WhenLoaded
        reading={useGraph(commandsQuery, { filter })}
        skeleton={<Skeleton h="12rem" bg="border/50" />}
      >
        {({ findings: { total, items } }) => {
          const script = fixScript(items);
          const manual = items.filter(({ guide }) => !guide.cli).length;
          const omitted = total - items.length;
          return (
            <>
              {script && (
                <>
                  <Text color="muted">
                    <Trans>
                      Read each command before you run it, and run it in the account named above it.
                      A change may cut off access that something relies on.
                    </Trans>
                  </Text>
                  <Command label={t`Fix commands`} text={script} />
                </>
              )}
              {manual > 0 && (
                <Notice>
                  <Plural
                    value={manual}
                    one="# finding has no command. Open it for the steps."
                    other="# findings have no command. Open them for the steps."
                  />
                </Notice>
              )}
              {omitted > 0 && (
                <Notice tone="warning">
                  <Plural
                    value={omitted}
                    one="# more finding is left out. Select fewer at a time."
                    other="# more findings are left out. Select fewer at a time."
                  />
                </Notice>
              )}
              {total === 0 && (
                <Notice>
                  <Trans>The selected findings are no longer open.</Trans>
                </Notice>
              )}
            </>
          );
        }}
      </WhenLoaded>
    </Dialog>
  );
}
