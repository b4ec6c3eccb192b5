import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { useCall } from '@zorko/shared';
import { getK8sDeployment } from '@zorko/shared/contract/agents';
import { Card, Command, Notice, Skeleton, WhenLoaded } from '@zorko/shared/kit';
import type { ReactNode } from 'react';
import { SetupSteps } from '../connections/form/setup-steps';
import * as commands from './install-commands';

interface InstallProps {
  url: string;
  /** One that was created a moment ago. */
  token: string | undefined;
}

function Cautions({ url, token }: InstallProps): ReactNode {
  const { hostname, protocol } = new URL(url);
  const isLocal = /^(localhost|127\.|\[::1\])/.test(hostname);
  const placeholder = commands.tokenPlaceholder;
  return (
    <>
      {isLocal && (
        <Notice tone="warning">
          <Trans>
            Other machines cannot reach {url}. Set ZORKO_PUBLIC_URL on the server to an address that
            they can.
          </Trans>
        </Notice>
      )}
      {!isLocal && protocol === 'http:' && (
        <Notice tone="warning">
          <Trans>
            {url} does not use HTTPS, so anyone on the way can change the agent or read its token.
          </Trans>
        </Notice>
      )}
      {!token && (
        <Notice>
          <Trans>Choose “Add an agent” for a token, or put yours in place of {placeholder}.</Trans>
        </Notice>
      )}
    </>
  );
}

export function HostSteps(props: InstallProps): ReactNode {
  const { t } = useLingui();
  const { url, token = commands.tokenPlaceholder } = props;
  return (
    <>
      <Cautions {...props} />
      <SetupSteps
        title={t`Install on a Linux host`}
        description={t`The agent only reads. It sends results, never files or the values of secrets.`}
        steps={[
          {
            text: msg`Install Node.js 20.19 or later, Trivy for packages and secrets, and ClamAV for malware. What a missing engine would find reads “not checked”.`,
            copy: { label: msg`Command that prints the versions`, text: commands.versionsCommand },
          },
          {
            text: msg`Download the agent from this console and give it the token.`,
            copy: { label: msg`Install command`, text: commands.installCommand(url, token) },
          },
          {
            text: msg`Start the timer. The agent checks in every ten minutes, and scans once a day or when a scan is queued.`,
            copy: { label: msg`systemd timer`, text: commands.timerCommand },
          },
        ]}
      />
      <Card
        title={t`Scan an image or a disk once`}
        description={t`The same file scans a container image, a mounted disk or a disk image.`}
        p="5"
      >
        <Command label={t`Commands for one scan`} text={commands.onceCommand(url, token)} />
      </Card>
    </>
  );
}

export function ClusterSteps(props: InstallProps): ReactNode {
  const { t } = useLingui();
  const deployment = useCall(getK8sDeployment, {}, { allProjects: true });
  const { token = commands.tokenPlaceholder } = props;
  return (
    <>
      <Cautions {...props} />
      <WhenLoaded reading={deployment} skeleton={<Skeleton h="24rem" />}>
        {({ manifest }) => (
          <SetupSteps
            title={t`Install in a Kubernetes cluster`}
            description={t`For a cluster that Zorko cannot reach. The agent reads it every hour and sends the results out.`}
            steps={[
              {
                text: msg`Apply the manifest. Its role can read no Secret or ConfigMap, and change nothing.`,
                copy: { label: msg`Manifest`, text: commands.applyCommand(manifest) },
              },
              {
                text: msg`Give the agent its token, and start the first scan.`,
                copy: {
                  label: msg`Commands that start the agent`,
                  text: commands.startCommand(token),
                },
              },
            ]}
          />
        )}
      </WhenLoaded>
    </>
  );
}
