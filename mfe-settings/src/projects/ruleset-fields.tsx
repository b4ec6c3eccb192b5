import { useLingui } from '@lingui/react/macro';
import { useFormat } from '@zorko/shared';
import { Disclosure, Notice, severityName } from '@zorko/shared/kit';
import { ChecklistField, SelectField, type FormState } from '@zorko/shared/kit/form';
import { useState, type ReactNode } from 'react';
import type { ProjectValues } from './project-values';
import type { ProjectSettings } from './use-project-settings';

interface Props {
  form: FormState<ProjectValues>;
  settings: ProjectSettings;
}

export function RulesetFields({ form, settings }: Props): ReactNode {
  const { t } = useLingui();
  const format = useFormat();
  const [ruleset, skipped] = form.fields.watch(['ruleset', 'skippedControls']);
  const [open, setOpen] = useState(false);
  const offered = settings.controls.filter(({ rulesets }) => rulesets.includes(ruleset));
  const count = format.number(offered.filter(({ id }) => !skipped.includes(id)).length);
  const total = format.number(settings.controls.length);
  return (
    <>
      <SelectField
        form={form}
        name="ruleset"
        label={t`Ruleset`}
        hint={settings.rulesets.find(({ id }) => id === ruleset)?.description}
        options={settings.rulesets.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <Disclosure label={t`Controls in use: ${count} of ${total}`} open={open} onToggle={setOpen}>
        {/* It has a row for every control, and the form holds its value without it. */}
        {open && (
          <ChecklistField
            form={form}
            name="skippedControls"
            inverted
            label={t`Controls`}
            choices={offered.map(({ id, name, riskLevel }) => ({
              value: id,
              label: name,
              description: `${t(severityName(riskLevel))} · ${id}`,
            }))}
          />
        )}
      </Disclosure>
      {count < total && (
        <Notice>
          {t`The other controls still run, but this project’s lists, counts and score leave them out.`}
        </Notice>
      )}
    </>
  );
}
