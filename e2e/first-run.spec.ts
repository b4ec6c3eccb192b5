import { expect, expectAccessible, owner, test, withZorko } from './testing/fixtures';

withZorko({}, null);

test('a new installation asks for its owner, and then shows the demo', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Welcome to Zorko' })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel('First name').fill('Anna Maria');
  await page.getByLabel('Last name').fill("O'Brien");
  await page.getByLabel('Organisation').fill('ООО «Ромашка»');
  await page.getByLabel('Email').fill(owner.email);
  await page.getByLabel('Password', { exact: true }).fill('short');
  await page.getByLabel('Repeat the password').fill('another');
  await page.getByRole('button', { name: 'Create the owner' }).click();
  await expect(page.getByRole('alert')).toHaveText([/8 to 64/, 'The passwords do not match']);

  await page.getByRole('button', { name: /Переключить на русский/ }).click();
  await expect(page.getByRole('alert')).toHaveText([/от 8 до 64/, 'Пароли не совпадают']);
  await expect(page.getByLabel('Имя', { exact: true })).toHaveValue('Anna Maria');

  await page.getByLabel('Пароль', { exact: true }).fill(owner.password);
  await page.getByLabel('Повторите пароль').fill(owner.password);
  await page.getByRole('button', { name: 'Создать владельца' }).click();
  await expect(page).toHaveURL('/dashboard?project=demo.sample');
  await expect(page.getByRole('link', { name: 'Добавить облако' })).toBeVisible();

  await page.getByRole('button', { name: /Меню профиля/ }).click();
  await expect(page.getByRole('menu')).toContainText("Anna Maria O'Brien");
  await page.getByRole('menuitem', { name: 'Выйти' }).click();
  await expect(page).toHaveURL('/signin');

  await page.goto('/setup');
  await expect(page.getByRole('heading', { name: 'Вход в Zorko' })).toBeVisible();
});
