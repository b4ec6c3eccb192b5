import { EC2 } from '@aws-sdk/client-ec2';
import { S3 } from '@aws-sdk/client-s3';
import type { Page } from '@playwright/test';
import { startKubernetes, type KubernetesPeer } from '@zorko/tools/peers/kubernetes';
import { startMoto, type Moto } from '@zorko/tools/peers/moto';
import { expect, expectAccessible, owner, test, withZorko } from './testing/fixtures';

const zorko = withZorko({ ZORKO_ALLOWED_NETWORKS: '127.0.0.0/8' }, null);
const credentials = { accessKeyId: 'AKIAEXAMPLEEXAMPLE00', secretAccessKey: 'example-secret' };
const region = 'us-east-1';
const forScan = { timeout: 240_000 };
let moto: Moto;
let cluster: KubernetesPeer;

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rows = (page: Page) => page.locator('main tbody tr:visible');
const aws = () => ({ endpoint: moto.endpoint, region, credentials: { ...credentials } });

const openTo = (GroupName: string, port: number) => ({
  GroupName,
  IpPermissions: [
    { IpProtocol: 'tcp', FromPort: port, ToPort: port, IpRanges: [{ CidrIp: '0.0.0.0/0' }] },
  ],
});

function deployment(name: string, privileged: boolean) {
  const labels = { app: name };
  const containers = [{ name, image: 'example.com/app:1', securityContext: { privileged } }];
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, namespace: 'default' },
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers } },
    },
  };
}

test.beforeAll(async () => {
  [moto, cluster] = await Promise.all([startMoto(), startKubernetes()]);
  await cluster.apply(deployment('node-tuner', true), deployment('storefront', false));

  const ec2 = new EC2(aws());
  for (const [GroupName, port] of Object.entries({ bastion: 22, website: 443 })) {
    await ec2.createSecurityGroup({ GroupName, Description: GroupName });
    await ec2.authorizeSecurityGroupIngress(openTo(GroupName, port));
  }
  const s3 = new S3({ ...aws(), forcePathStyle: true });
  await s3.createBucket({ Bucket: 'open-exports', ACL: 'public-read' });
  await s3.createBucket({ Bucket: 'closed-backups' });
});

test.afterAll(() => Promise.all([moto?.stop(), cluster?.stop()]));

async function createOwner(page: Page) {
  await page.goto('/');
  await field(page, 'First name').fill('Test');
  await field(page, 'Last name').fill('Owner');
  await field(page, 'Organisation').fill('Example');
  await field(page, 'Email').fill(owner.email);
  await field(page, 'Password').fill(owner.password);
  await field(page, 'Repeat the password').fill(owner.password);
  await button(page, 'Create the owner').click();
  await expect(page.getByRole('button', { name: /Profile menu/ })).toBeVisible();
}

async function connect(page: Page, provider: RegExp, name: string, fill: () => Promise<void>) {
  await page.goto('/settings/clouds/add');
  await page.getByRole('main').getByRole('link', { name: provider }).click();
  await field(page, 'Name').fill(name);
  await fill();
  await button(page, 'Connect').click();
  await expect(page.getByText(`The results for “${name}” are ready`)).toBeVisible(forScan);
}

async function expectFindings(page: Page, address: string, resources: string[]) {
  await page.goto(address);
  await expect(rows(page)).toHaveText(resources.map((name) => new RegExp(name)));
}

const publicBuckets = '/reports/cspm?project=default.aws&control=aws.s3.public-read';
const openSsh = '/reports/cspm?project=default.aws&control=aws.ec2.ssh-open';
const privileged = '/reports/kspm?project=default.k8s&control=k8s.pss.baseline.privileged';

test('a new owner connects two providers, fixes a finding, and keeps it all', async ({ page }) => {
  await createOwner(page);
  await connect(page, /Amazon Web Services/, 'Production', async () => {
    await field(page, 'Access key ID').fill(credentials.accessKeyId);
    await field(page, 'Secret access key').fill(credentials.secretAccessKey);
    await button(page, 'Advanced settings').click();
    await field(page, 'Regions').fill(region);
    await field(page, 'Endpoint').fill(moto.endpoint);
  });
  await connect(page, /^Kubernetes/, 'Staging', async () => {
    await page.getByRole('radio', { name: 'Address and token' }).check();
    await field(page, 'API server').fill(cluster.server);
    await field(page, 'CA certificate').fill(cluster.certificateAuthority);
    await field(page, 'Token').fill(cluster.adminToken);
  });

  await expectFindings(page, publicBuckets, ['open-exports']);
  await expectFindings(page, privileged, ['node-tuner']);
  await expectFindings(page, openSsh, ['bastion']);

  await rows(page).getByRole('link').first().click();
  const panel = page.getByRole('dialog');
  await expect(panel.locator('mark')).toHaveText('0.0.0.0/0');
  await expect(panel).toContainText('aws ec2 revoke-security-group-ingress');
  await expectAccessible(page);
  const finding = page.url();
  await page.keyboard.press('Escape');

  await new EC2(aws()).revokeSecurityGroupIngress(openTo('bastion', 22));
  await button(page, 'Check now').click();
  await expect(rows(page).filter({ hasText: 'bastion' })).toBeHidden(forScan);
  await expectFindings(page, `${openSsh}&status=fixed`, ['bastion']);

  await zorko.restart();
  await expectFindings(page, publicBuckets, ['open-exports']);
  await expectFindings(page, privileged, ['node-tuner']);
  await page.goto(finding);
  await expect(page.getByRole('main')).toContainText(/Fixed (just now|now|.* ago)/);

  // The stored credentials still open.
  await cluster.apply(deployment('node-tuner', false));
  await page.goto(privileged);
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Check now').click();
  await expect(rows(page).filter({ hasText: 'node-tuner' })).toBeHidden(forScan);
  await expectFindings(page, `${privileged}&status=fixed`, ['node-tuner']);
});
