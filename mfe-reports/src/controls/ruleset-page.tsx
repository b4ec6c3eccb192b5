import { useLingui } from '@lingui/react/macro';
import {
  call,
  navigate,
  reloadReadings,
  toast,
  useCall,
  useFormat,
  useParams,
} from '@zorko/shared';
import { listRulesets } from '@zorko/shared/contract/projects';
import { addRuleset, updateRuleset } from '@zorko/shared/contract/rulesets';
import { Card, Missing, Notice, Page, severityName, Skeleton, WhenLoaded } from '@zorko/shared/kit';
import {
  changedValues,
  ChecklistField,
  Form,
  SelectField,
  TextField,
  useForm,
} from '@zorko/shared/kit/form';
import { paths } from '@zorko/shared/paths';
import { useState, type ReactNode } from 'react';
import * as v from 'valibot';
import type { Ruleset, Rulesets } from './rulesets-page';

/** A select has no null, so no base is the empty text. */
const schema = v.object({ ...addRuleset.body.entries, base: v.string() });

const isCustom = (controlId: string): boolean => controlId.startsWith('custom.');

/** Edits the ruleset that the address names, or creates one if it names none. */
export default function RulesetPage(): ReactNode {
  const { t } = useLingui();
  const { id } = useParams();
  const reading = useCall(listRulesets, {}, { allProjects: true });
  const saved = reading.data?.rulesets.find((ruleset) => ruleset.custom && ruleset.id === id);
  const list = { title: t`Rulesets`, to: paths.rulesets() };
  return (
    <Page
      title={id ? (saved?.name ?? t`Ruleset`) : t`New ruleset`}
      description={t`Changes apply at once to the projects that use it, with no new scan.`}
      trail={[{ title: t`Controls`, to: paths.controls() }, list]}
      width="form"
    >
      <WhenLoaded reading={reading} skeleton={<Skeleton h="32rem" borderRadius="card" />}>
        {(known) =>
          id && !saved ? (
            <Missing title={t`There is no such ruleset`} list={list} />
          ) : (
            <RulesetForm key={id} known={known} saved={saved} />
          )
        }
      </WhenLoaded>
    </Page>
  );
}

function RulesetForm({ known, saved }: { known: Rulesets; saved?: Ruleset }): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const [defaults] = useState({
    name: saved?.name ?? '',
    description: saved?.description ?? '',
    base: saved ? (saved.custom?.base ?? '') : 'all',
    controlIds: saved?.custom?.controlIds ?? [],
  });
  const form = useForm({
    schema,
    defaults,
    async submit(values) {
      const body = { ...values, base: values.base || null };
      if (!saved) return void (await call(addRuleset, body));
      const changes = changedValues({ ...defaults, base: defaults.base || null }, body);
      await call(updateRuleset, { ...changes, rulesetId: saved.id });
    },
    onDone() {
      toast.success(t`The ruleset is saved`);
      navigate(paths.rulesets());
      void reloadReadings();
    },
  });
  const [base, chosen = []] = form.fields.watch(['base', 'controlIds']);
  const rank = (id: string): number =>
    Number(isCustom(id)) * 2 + Number(defaults.controlIds.includes(id));
  const offered = known.controls
    .filter(({ id, rulesets }) => isCustom(id) || !rulesets.includes(base))
    .sort((a, b) => rank(b.id) - rank(a.id));
  const included = known.controls.length - offered.filter(({ id }) => !chosen.includes(id)).length;
  const [count, total] = [format.number(included), format.number(known.controls.length)];
  return (
    <Card p="5">
      <Form form={form} submitLabel={t`Save`} cancel={paths.rulesets()}>
        <TextField form={form} name="name" label={t`Name`} />
        <TextField form={form} name="description" label={t`Description`} optional />
        <SelectField
          form={form}
          name="base"
          label={t`Built-in controls`}
          hint={t`Those that later versions of Zorko add to the chosen set join too.`}
          options={[
            ...known.rulesets
              .filter(({ custom }) => !custom)
              .map(({ id, name }) => ({ value: id, label: name })),
            { value: '', label: t`Only those ticked below` },
          ]}
        />
        <ChecklistField
          form={form}
          name="controlIds"
          label={t`Further controls`}
          empty={t`You have no custom controls yet.`}
          choices={offered.map(({ id, name, riskLevel }) => ({
            value: id,
            label: name,
            description: `${t(severityName(riskLevel))} · ${isCustom(id) ? t`Custom control` : id}`,
          }))}
        />
        <Notice tone={included === 0 ? 'warning' : 'info'} role="status">
          {included === 0
            ? t`The ruleset is empty, so a project that uses it shows no findings.`
            : t`Controls in the ruleset: ${count} of ${total}`}
        </Notice>
      </Form>
    </Card>
  );
}
