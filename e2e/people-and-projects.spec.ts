import type { Page } from '@playwright/test';
import { startMailbox, type Mailbox } from '@zorko/tools/peers/mailbox';
import { signInToApi, type Api } from './testing/api';
import { expect, expectAccessible, readyToUse, signIn, test, withZorko } from './testing/fixtures';
import { withSampleCloud } from './testing/sample';

const password = 'Chosen-by-me-1';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

async function fillInvitee(page: Page, email: string) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('First name').fill('Test');
  await page.getByLabel('Last name').fill('Viewer');
}

test.describe('with a mail server', () => {
  test.describe.configure({ mode: 'serial' });
  const email = 'viewer@example.com';
  const environment = { ...readyToUse };
  let mailbox: Mailbox;
  let api: Api;
  test.beforeAll(async () => {
    mailbox = await startMailbox();
    Object.assign(environment, mailbox.environment);
  });
  const zorko = withSampleCloud(environment);
  test.beforeAll(async () => void (api = await signInToApi(zorko.url)));
  test.afterAll(() => mailbox.stop());

  test('an invitee with no project accepts the mailed link and sees No access', async ({
    page,
  }) => {
    await signIn(page, zorko);
    await page.goto('/settings/invitees');
    await page.getByRole('link', { name: 'Invite', exact: true }).click();
    await fillInvitee(page, email);
    await expect(page.getByRole('radio', { name: /^Viewer/ })).toBeChecked();
    await expectAccessible(page);
    await button(page, 'Invite').click();
    await expect(page.getByRole('alertdialog')).toContainText('will see no audit data');
    await button(page, 'Change the access').click();
    await expect(page.getByLabel('Email')).toHaveValue(email);
    await button(page, 'Invite').click();
    await button(page, 'Continue').click();
    await expect(row(page, email)).toContainText('Invitation pending');

    const { link } = await mailbox.take(email);
    await page.goto(link);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.getByLabel('Repeat the password').fill(password);
    await expectAccessible(page);
    await button(page, 'Accept the invitation').click();
    await expect(page).toHaveURL('/signin');
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await button(page, 'Sign in').click();
    await expect(page.getByRole('heading', { name: 'No access' })).toBeVisible();
    await expectAccessible(page);

    await page.goto(link);
    await expect(page.getByRole('heading', { name: 'You have already joined' })).toBeVisible();
    await page.goto('/invite?token=cut');
    await expect(page.getByText('was not found')).toBeVisible();
  });

  test('a first scan promises a message only to somebody who takes them', async ({ page }) => {
    const [connection] = await api.call('listAccounts');
    const progress = { done: 0, total: 0, step: 'Connecting' };
    await page.route('**/api/listAccounts', (route) =>
      route.fulfill({ json: { code: 0, data: [{ ...connection, provider: 'yc', progress }] } }),
    );
    const notice = page.getByRole('status').filter({ hasText: 'being scanned' });
    await signIn(page, zorko);
    await page.goto(`/settings/clouds?added=${connection.accId}`);
    await expect(notice).toContainText(/minutes, or hours.*a message goes to owner@example\.com/);

    await api.call('updateProfile', { maillist: false });
    const asked = page.waitForResponse('**/api/getInstallation');
    await page.reload();
    await asked;
    await expect(notice).toContainText(/goes on without you\.\s*$/);
  });

  test('a project is made of one folder, with a ruleset and an invitee', async ({ page }) => {
    const [{ clouds }] = await api.call('listAccounts');
    const cluster = clouds.find(({ folders }) => folders.length > 1);
    const [folder] = cluster.folders;
    await signIn(page, zorko);
    await page.goto('/settings/projects/new');
    await page.getByLabel('Name', { exact: true }).fill('Shop');
    await button(page, 'Create the project').click();
    await expect(page.getByText('Choose at least one cloud or folder')).toBeVisible();

    const tree = page.getByRole('group', { name: 'Clouds and folders' });
    await tree.getByRole('searchbox').fill(folder.name);
    await tree
      .getByRole('group', { name: cluster.name })
      .getByLabel(folder.name, { exact: true })
      .check();
    await tree.getByRole('searchbox').clear();
    await expect(tree.getByRole('checkbox', { name: cluster.name }).first()).toBeChecked({
      indeterminate: true,
    });
    await page.getByRole('checkbox', { name: email }).check();
    await page.getByLabel('Ruleset').selectOption('High risk');
    await page.getByRole('button', { name: /^Controls in use/ }).click();
    await page.getByRole('group', { name: 'Controls' }).getByRole('checkbox').first().uncheck();
    await expectAccessible(page);
    await button(page, 'Create the project').click();

    const shop = page.getByRole('table', { name: 'Custom projects' }).getByRole('row').last();
    await expect(shop).toContainText(`${cluster.name} / ${folder.name}`);
    await expect(shop).toContainText('1 control is off');
    await expect(shop).toContainText('Test Viewer');
    await expectAccessible(page);
    expect((await api.call('listProjects')).at(-1)).toMatchObject({
      clouds: [cluster.id],
      folders: [folder.id],
      ruleset: 'high-risk',
    });
  });

  test('an open console follows a grant that is taken away and given back', async ({ page }) => {
    const { projectId, inviteeUids } = (await api.call('listProjects')).at(-1);
    await signIn(page, zorko, { email, password });
    await page.goto('/dashboard');
    await button(page, 'Project: Shop').click();
    await expect(page.getByRole('menuitemradio')).toHaveText([/Shop.*Not all controls/]);
    await page.keyboard.press('Escape');

    await api.call('updateProject', { projectId, inviteeUids: [] });
    // Forced, because a poll may have been refused first and have disabled the entry already.
    await page
      .getByRole('navigation')
      .getByText('Resources', { exact: true })
      .click({ force: true });
    await expect(page.getByRole('heading', { name: 'No access', level: 1 })).toBeVisible();
    // Held first, because a late refresh may notice the grant by itself and take the button away.
    const checkAgain = await button(page, 'Check again').elementHandle();
    await api.call('updateProject', { projectId, inviteeUids });
    await checkAgain.evaluate((element: HTMLElement) => element.click());
    await expect(button(page, 'Project: Shop')).toBeVisible();
  });

  test('the chosen project is remembered, and deleting it leads to a provider project', async ({
    page,
  }) => {
    await signIn(page, zorko);
    await page.goto('/settings/invitees');
    await page.getByRole('button', { name: /^Project: Sample/ }).click();
    await page.getByRole('menuitemradio', { name: 'Shop' }).click();
    await page.reload();
    await button(page, 'Project: Shop').click();
    await page.getByRole('menuitem', { name: 'Manage projects' }).click();
    await button(page, 'Actions for Shop').click();
    await page.getByRole('menuitem', { name: 'Delete' }).click();
    await button(page, 'Delete').click();
    await expect(page.getByText('No custom projects yet')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Project: Sample/ })).toBeVisible();
  });
});

test.describe('with no mail server', () => {
  const zorko = withZorko();

  test('an administrator copies the link, then resends, edits and deletes', async ({ page }) => {
    const email = 'colleague@example.com';
    const dialog = page.getByRole('dialog', { name: 'Pass the invitation on' });
    const choose = async (action: string) => {
      await button(page, 'Actions for Test Viewer').click();
      await page.getByRole('menuitem', { name: action }).click();
    };
    await signIn(page, zorko);
    await page.goto('/settings/invitees/add');
    await fillInvitee(page, 'owner@example.com');
    await page.getByRole('radio', { name: /^Administrator/ }).check();
    await button(page, 'Invite').click();
    await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/already exists/);
    await page.getByLabel('Email').fill(email);
    await button(page, 'Invite').click();
    await expect(dialog.locator('code')).toContainText(`${zorko.url}/invite?token=`);
    const first = await dialog.locator('code').innerText();
    await button(page, 'Done').click();

    await choose('Resend the invitation');
    await expect(dialog.locator('code')).not.toHaveText(first);
    await button(page, 'Done').click();

    await choose('Edit');
    await page.getByLabel('Description').fill('<b>Payments</b>');
    await button(page, 'Save').click();
    await expect(row(page, email)).toContainText('<b>Payments</b>');
    await expect(row(page, email)).toContainText('All projects');
    await page.getByRole('searchbox', { name: 'Name or email' }).fill('payments');
    await expect(row(page, 'owner@example.com')).toHaveCount(0);

    await choose('Delete');
    await expect(page.getByRole('alertdialog')).toContainText(email);
    await button(page, 'Delete').click();
    await expect(page.getByText('Nobody matches the filters')).toBeVisible();
  });
});
