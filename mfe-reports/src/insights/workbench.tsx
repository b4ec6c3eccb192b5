import { useLingui } from '@lingui/react/macro';
import { useCall, useLeaveGuard, useQueryState } from '@zorko/shared';
import { getInsightResult, type Insight } from '@zorko/shared/contract/insights';
import { Blank, Button, Card, Grid, Row, Stack, Surface, Text } from '@zorko/shared/kit';
import { useTableState } from '@zorko/shared/kit/table';
import { Play, Telescope } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { EditorHandle } from '../query-editor/code-editor';
import { QueryEditor } from '../query-editor/query-editor';
import { FieldHelp } from './field-help';
import { ManageQuery } from './manage-query';
import { Results } from './results';
import { SaveButtons } from './save-buttons';

const firstQuery = `query {
  resources(kind: vm, where: "r.name.contains('prod')") {
    items {
      name
      typeName
      region
    }
  }
}
`;

const largestPage = 1000;

interface Props {
  insight: Insight | undefined;
  reloadList(): Promise<void>;
}

/** The query that was run is in the address, so a link or Back brings it and its results back. */
export function Workbench({ insight, reloadList }: Props): ReactNode {
  const { t } = useLingui();
  const address = useQueryState();
  const editor = useRef<EditorHandle>(null);
  const asked = address.query.get('query') ?? insight?.query;
  const [edit, setEdit] = useState<{ of: string | undefined; text: string }>();
  const kept = asked ?? firstQuery;
  const draft = edit && edit.of === asked ? edit.text : kept;
  const liftGuard = useLeaveGuard(draft !== kept);

  const table = useTableState();
  const paging =
    table.pageSize === 'all'
      ? { page: 1, pageSize: largestPage }
      : { page: table.page, pageSize: table.pageSize };
  const reading = useCall(
    getInsightResult,
    { query: asked ?? '', ...paging },
    { pause: asked === undefined, keepPrevious: true },
  );
  const [isRepeating, setRepeating] = useState(false);
  const isBlank = draft.trim() === '';

  function show(text: string): void {
    setEdit(undefined);
    address.change({ query: text === insight?.query ? undefined : text, page: undefined });
  }

  function run(): void {
    if (isBlank) return;
    if (draft !== asked) return show(draft);
    setRepeating(true);
    void reading.reload().finally(() => setRepeating(false));
  }

  return (
    <Stack gap="4">
      <Card
        title={insight?.name ?? t`New query`}
        description={insight?.description}
        overflowWrap="anywhere"
        action={
          insight && !insight.isStarter && <ManageQuery {...{ insight, reloadList, liftGuard }} />
        }
      >
        <Grid gridTemplateColumns={{ xl: '1fr 17rem' }} gap="3">
          <QueryEditor
            ref={editor}
            label={t`Query`}
            value={draft}
            onChange={(text) => setEdit({ of: asked, text })}
            onRun={run}
          />
          <FieldHelp query={draft} onPick={(text) => editor.current?.insert(text)} />
        </Grid>
        <Row flexWrap="wrap">
          <Button
            look="primary"
            icon={Play}
            loading={reading.loading || isRepeating}
            disabledReason={isBlank ? t`Write a query first` : undefined}
            aria-keyshortcuts="Control+Enter Meta+Enter"
            onClick={run}
          >
            {t`Run`}
          </Button>
          <SaveButtons {...{ insight, draft, reloadList, liftGuard }} />
          <Text ms="auto" color="muted" textStyle="small" hideBelow="md">
            {t`Ctrl/⌘+Enter runs, Ctrl+Space suggests`}
          </Text>
        </Row>
      </Card>
      {asked === undefined ? (
        <Surface>
          <Blank icon={Telescope} title={t`Nothing has been run yet`}>
            {t`Run this query, or open a starter query and change it.`}
          </Blank>
        </Surface>
      ) : (
        <Results query={asked} reading={reading} table={table} />
      )}
    </Stack>
  );
}
