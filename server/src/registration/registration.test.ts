import { requestDemo, sendMessage } from '@zorko/shared/contract/contact';
import { getProfile } from '@zorko/shared/contract/profile';
import { register } from '@zorko/shared/contract/registration';
import { getSite } from '@zorko/shared/contract/site';
import { startMailbox } from '@zorko/tools/peers/mailbox';
import { sql } from 'kysely';
import { startOperator } from '../admin/testing/operator';
import { createOutbound } from '../platform/outbound/create-outbound';
import { clearProxySettings } from '../platform/outbound/testing/local-servers';
import { startTestServer } from '../testing/test-server';
import { serverAddressPolicy } from './address-policy';

const dayMs = 86_400_000;
const applicant = (email, changes = {}) => ({
  firstName: 'Anna Maria',
  lastName: "O'Brien",
  organization: 'ООО «Ромашка»',
  email,
  password: 'Correct-horse-1',
  acceptTerms: true,
  ...changes,
});
const letter = { name: 'Visitor', email: 'visitor@example.com', message: 'A question on licences' };
let server, operator, mailbox, firstOwner;

beforeAll(async () => {
  clearProxySettings();
  mailbox = await startMailbox();
  server = await startTestServer({ environment: mailbox.environment });
  operator = await startOperator(server);
});
afterAll(async () => {
  await operator.stop();
  await server.stop();
  await mailbox.stop();
});

/** Opens no socket: the network only notes whether a connection would have been made. */
async function reachesPrivate(allowedNetworks = []) {
  let reached = false;
  const outbound = createOutbound(serverAddressPolicy(server.services.db, allowedNetworks), {
    resolve: async () => ['10.1.2.3'],
    async connect() {
      reached = true;
      throw new Error('The test has no network');
    },
  });
  await outbound.request({ url: 'https://service.test/' }).catch(() => undefined);
  await outbound.close();
  return reached;
}

describe('registration', () => {
  it('is closed until the operator opens it and the first owner exists', async () => {
    const refusal = { status: 403, message: expect.stringContaining('Registration is closed') };
    await operator.run('registration', 'on');
    expect(await server.guest.fail(register, applicant('a@example.com'))).toMatchObject(refusal);
    await operator.run('registration', 'off');
    firstOwner = await server.addUser('owner');
    expect(await server.guest.fail(register, applicant('a@example.com'))).toMatchObject(refusal);
    expect(await server.guest.call(getSite)).toMatchObject({ registrationOpen: false });
  });

  it('closes private networks when it opens, except those that are allowed', async () => {
    expect(await reachesPrivate()).toBe(true);
    expect(await operator.run('registration', 'on')).toContain('ZORKO_ALLOWED_NETWORKS');
    expect(await reachesPrivate()).toBe(false);
    expect(await reachesPrivate(['10.1.0.0/16'])).toBe(true);
  });

  it('says that it failed when the database refuses', async () => {
    const { db } = server.services;
    await sql`alter table users add constraint full_up check (false) not valid`.execute(db);
    const failure = await server.guest.fail(register, applicant('refused@example.com'));
    await sql`alter table users drop constraint full_up`.execute(db);
    expect(failure).toMatchObject({
      status: 500,
      message: expect.stringMatching(/^Registration error\./),
    });
  });

  it('gives 15 days of the advanced licence and then the free one, and tells the operator', async () => {
    const { key } = await server.guest.call(register, applicant('Trial@Example.com'));
    const profile = await server.guest.with({ key }).call(getProfile);
    expect(profile).toMatchObject({
      email: 'trial@example.com',
      organization: 'ООО «Ромашка»',
      role: 'owner',
      lang: 'en',
      license: 'advanced',
    });
    expect((profile.licenseEnd - server.clock.now()) / dayMs).toBeCloseTo(15);
    expect((await mailbox.take(firstOwner.email)).text).toContain('trial@example.com');

    const listed = JSON.parse(await operator.run('organisations', '--format=json'));
    const colleague = await server.addUser('viewer', listed[1].id);
    server.clock.advance(15 * dayMs);
    expect(await colleague.call(getProfile)).toMatchObject({
      license: 'free',
      advancedLicense: false,
    });
  });

  it.each([
    ['acceptTerms', false],
    ['acceptTerms', undefined],
    ['password', 'short'],
    ['organization', '  '],
    ['lastName', ''],
    ['phone', 'call me'],
  ])('names the field %s when it is %p', async (field, value) => {
    const body = applicant('b@example.com', { [field]: value });
    expect(await server.guest.fail(register, body)).toMatchObject({ status: 400, field });
  });

  it('makes one organisation of a form that is sent twice', async () => {
    const send = () => server.guest.call(register, applicant('twice@example.com'));
    const results = await Promise.allSettled([send(), send()]);
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(await server.guest.fail(register, applicant('twice@example.com'))).toMatchObject({
      status: 409,
      field: 'email',
    });
    expect(JSON.parse(await operator.run('organisations', '--format=json'))).toHaveLength(3);
    await mailbox.take(firstOwner.email);
  });

  it('slows down repeated attempts', async () => {
    server.clock.advance(dayMs);
    const statuses = [];
    for (let attempt = 0; attempt < 6; attempt += 1) {
      statuses.push((await server.guest.fail(register, applicant('twice@example.com'))).status);
    }
    expect(statuses).toEqual([409, 409, 409, 409, 409, 429]);
  });

  it('keeps private networks closed afterwards, since those who registered remain', async () => {
    await operator.run('registration', 'off');
    expect(await reachesPrivate()).toBe(false);
  });
});

describe('a message to the operator', () => {
  it('is stored, mailed as text, and listed without control characters', async () => {
    const message = '<b>Hello</b>\u001b\u009b[2J\n#7 is not a heading';
    await server.guest.call(sendMessage, { ...letter, name: 'Two\r\nlines', message });
    const mail = await mailbox.take(firstOwner.email);
    expect(mail.subject).toMatch(/: Two lines$/);
    expect(mail.text).toContain('visitor@example.com');
    expect(mail.html).not.toContain('<b>');

    const printed = await operator.run('messages');
    expect(printed).toContain('  | <b>Hello</b>[2J\n  | #7 is not a heading\n');
    const json = await operator.run('messages', '--format=json');
    expect(json).not.toContain('\u009b');
    expect(JSON.parse(json)).toMatchObject([{ id: 1, topic: 'contact', message }]);
    await operator.run('remove-message', '1');
    expect(await operator.run('messages')).toBe('There are no messages\n');
  });

  it('goes to the contact address once that is set, and a demo request needs no text', async () => {
    await operator.run('contact-email', 'sales@example.com');
    await server.guest.call(requestDemo, { ...letter, organization: 'Example', message: '' });
    expect((await mailbox.take('sales@example.com')).text).toContain('Example');
    expect(await operator.run('messages')).toContain('Demo request');
    expect(mailbox.messages).toEqual([]);
  });

  it.each([7, 5001])('is refused at %d characters', async (length) => {
    const body = { ...letter, organization: 'Example', message: 'x'.repeat(length) };
    for (const declaration of [sendMessage, requestDemo]) {
      expect(await server.guest.fail(declaration, body)).toMatchObject({
        field: 'message',
        message: 'The message must have 8 to 5000 characters',
      });
    }
  });

  it('is kept when it holds a character that the database cannot', async () => {
    await server.guest.call(sendMessage, { ...letter, message: 'Before\u0000after' });
    expect(await operator.run('messages')).toMatch(/Before.?after/);
  });

  it('is limited for one visitor, whatever address they give', async () => {
    server.clock.advance(dayMs);
    for (let sent = 0; sent < 20; sent += 1) {
      await server.guest.call(sendMessage, { ...letter, email: `v${sent}@example.com` });
    }
    expect(await server.guest.fail(sendMessage, letter)).toMatchObject({ status: 429 });
  });
});

it('asks for the captcha on every public form while it is on', async () => {
  await operator.run('registration', 'on');
  server.clock.advance(dayMs);
  await server.restart({ ZORKO_CAPTCHA: '1' });
  const body = { ...letter, ...applicant('c@example.com') };
  for (const declaration of [register, sendMessage, requestDemo]) {
    expect(await server.guest.fail(declaration, body)).toMatchObject({ status: 422 });
  }
});
