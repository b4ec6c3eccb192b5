import { msg } from '@lingui/core/macro';
import { googleCredentials } from '@zorko/shared/contract/credentials/google';
import { googleSetupCommands } from '@zorko/shared/contract/credentials/google-setup';
import { scopeKinds } from '@zorko/shared/contract/credentials/shapes';
import { CloudSun } from 'lucide-react';
import { splitList } from '../form/form-values';
import { defineProvider } from './provider';

function commandsFor({ scope, scopeIds = '' }: Record<string, string>): string {
  const chosen = scopeKinds.find((kind) => kind === scope);
  return googleSetupCommands({ scope: chosen ?? 'organization', ids: splitList(scopeIds) });
}

export const google = defineProvider({
  code: 'gc',
  name: msg`Google Cloud`,
  icon: CloudSun,
  summary: msg`An organisation, folders or projects: inherited access, VMs, firewalls, buckets, Cloud SQL, GKE, Cloud Run and more.`,
  report: 'cspm',
  rules: googleCredentials.entries,
  modes: [
    {
      id: 'file',
      label: msg`Key file`,
      description: msg`As Google Cloud issued it`,
      fields: [
        {
          name: 'scope',
          kind: 'choice',
          label: msg`What to scan`,
          options: [
            { value: 'organization', label: msg`The whole organisation` },
            { value: 'folder', label: msg`Chosen Google Cloud folders` },
            { value: 'cloud', label: msg`Chosen projects` },
          ],
        },
        {
          name: 'scopeIds',
          kind: 'list',
          need: 'optional',
          label: msg`Organisation, folder or project IDs`,
          hint: msg`Separate several with commas. Folders need them; otherwise the service account’s own organisation or project is scanned.`,
        },
        {
          name: 'keyFile',
          kind: 'file',
          extension: '.json',
          label: msg`Service account key`,
          hint: msg`The whole JSON file. Addresses written in it are never called.`,
        },
        {
          name: 'endpoint',
          kind: 'text',
          need: 'advanced',
          label: msg`Endpoint`,
          hint: msg`One address for every service, if you use a gateway or an emulator.`,
          placeholder: 'https://google.example.com',
        },
      ],
      steps: [
        {
          text: msg`Choose what to scan and enter its ID in the form. It goes into the commands below; replace whatever stays in angle brackets.`,
        },
        {
          text: msg`Run these in Cloud Shell. They create a service account whose role reads settings, VM metadata and metrics, never the data that you store.`,
          copy: { label: msg`Commands that create the account`, text: commandsFor },
        },
        {
          text: msg`If your projects have no organisation, skip the two commands with zorkoInheritance, which reads inherited roles.`,
        },
        {
          text: msg`If the last command is refused, your organisation forbids keys. Lift the policy iam.disableServiceAccountKeyCreation for this one project.`,
        },
        { text: msg`Choose zorko-key.json in the form.` },
      ],
    },
  ],
});
