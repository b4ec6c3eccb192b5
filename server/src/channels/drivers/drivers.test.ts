import { createHmac } from 'node:crypto';
import { createServer as createTcpServer } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { createServer as createTlsServer } from 'node:tls';
import { startMailbox } from '@zorko/tools/peers/mailbox';
import { mattermostError, startMattermost } from '@zorko/tools/stand-ins/mattermost';
import { startReceiver } from '@zorko/tools/stand-ins/receiver';
import { startSlack } from '@zorko/tools/stand-ins/slack';
import { startTelegram, telegramError } from '@zorko/tools/stand-ins/telegram';
import fc from '../../testing/fast-check';
import { createOutbound } from '../../platform/outbound/create-outbound';
import { sendDatagram, sendStream } from '../../platform/outbound/send-bytes';
import * as local from '../../platform/outbound/testing/local-servers';
import { hostileName, messageAbout } from '../testing/messages';
import { driverOf } from '.';
import { cefRecord } from './cef';

local.clearProxySettings();
const policy = { allowedNetworks: ['127.0.0.0/8'], allowPrivate: () => false };
const outbound = createOutbound(policy);
const signal = new AbortController().signal;
let time = 0;
const slowly = () => (time += 10_000);
const [receiver, slack, mattermost, telegram, mailbox] = await Promise.all([
  startReceiver(),
  startSlack(slowly),
  startMattermost(),
  startTelegram(slowly),
  startMailbox(),
]);

afterAll(async () => {
  for (const one of [receiver, slack, mattermost, telegram, mailbox]) await one.stop();
  local.stopServers();
  await outbound.close();
});

const mail = { smtpUrl: mailbox.environment.ZORKO_SMTP_URL };
const services = {
  outbound,
  clock: { now: () => new Date() },
  settings: { publicUrl: 'https://zorko.example', mail },
};
const hostile = messageAbout(hostileName);
const send = (type, settings, message = hostile) =>
  driverOf(type).send(message, { services, channel: { id: 'one' }, settings, signal });
const group = { botToken: telegram.token, apiUrl: telegram.url, groupId: telegram.groupId };

it('keeps any text within the limits of every chat, in one post that has the link', async () => {
  const signs = fc.constantFrom(...'&<>@*_"\\\n|ж😀a');
  const long = fc.tuple(
    fc.string({ unit: signs, minLength: 1 }),
    fc.integer({ min: 1, max: 4000 }),
  );
  const texts = long.map(([part, times]) => `a${part.repeat(times)}`);
  const check = async (name, text) => {
    const message = messageAbout(name, text);
    const before = mattermost.posts.length;
    await send('slack', { url: slack.hook }, message);
    await send('mattermost', { url: mattermost.hook }, message);
    await send('telegram', group, message);
    expect(JSON.stringify(slack.posts.at(-1))).toContain(message.link.url);
    expect(mattermost.posts.slice(before)).toEqual([expect.stringContaining(message.link.url)]);
    expect(telegram.posts.at(-1).links).toContain(message.link.url);
  };
  await fc.assert(fc.asyncProperty(texts, texts, check), { numRuns: 30 });
});

describe('Slack', () => {
  it('shortens a section of over 3,000 characters, and links to the whole', async () => {
    await send('slack', { url: slack.hook }, messageAbout('logs', 'я'.repeat(4000)));
    const [, section, , last] = slack.posts.at(-1).blocks;
    expect(section.text.text).toBe(`${'я'.repeat(2999)}…`);
    expect(last.elements.at(-1).elements[0].url).toBe(hostile.link.url);
  });

  it('puts the text of a cloud only where no markup is read', async () => {
    await send('slack', { url: slack.hook });
    const { text, mrkdwn, blocks } = slack.posts.at(-1);
    expect([mrkdwn, text]).toEqual([false, expect.stringContaining('Ведро &lt;!channel&gt;')]);
    expect(JSON.stringify(blocks)).not.toContain('mrkdwn');
    expect(JSON.stringify(blocks.filter(({ type }) => type !== 'rich_text'))).not.toMatch(/<|@all/);
  });

  it.each([
    [{ status: 410, body: 'channel_is_archived' }, 'refused', 0, '410 (channel_is_archived)'],
    [{ status: 200, body: '<html>Sign in</html>' }, 'refused', 0, 'working incoming webhook'],
    [{ status: 302, headers: { location: '/' } }, 'refused', 0, 'Redirects are not followed'],
    [{ status: 500, body: 'rollup_error' }, 'passing', 0, 'rollup_error'],
    [{ status: 429, headers: { 'retry-after': '30' } }, 'throttled', 30_000, '429'],
  ])('takes %j as %s', async (answer, fault, waitMs, words) => {
    slack.script(answer);
    await expect(send('slack', { url: slack.hook })).rejects.toMatchObject({
      fault,
      waitMs,
      message: expect.stringContaining(words),
    });
  });
});

describe('Mattermost', () => {
  it('pings nobody, and links only to the console', async () => {
    await send('mattermost', { url: mattermost.hook });
    const links = [...mattermost.posts.at(-1).matchAll(/[^\\]\]\(([^)]*)\)/g)];
    expect(mattermost.mentions).toEqual([]);
    expect(links.map(([, url]) => new URL(url).host)).toEqual(Array(6).fill('zorko.example'));
  });

  it('gives up on an unknown hook without naming it, and on webhooks that are off', async () => {
    const unknown = await send('mattermost', { url: `${mattermost.url}/hooks/mistyped` }).catch(
      (e) => e,
    );
    expect(unknown).toMatchObject({ fault: 'refused', message: expect.stringContaining('400') });
    expect(unknown.message).not.toContain('mistyped');
    mattermost.script(mattermostError(501, 'web.incoming_webhook.disabled.app_error', 'Disabled'));
    await expect(send('mattermost', { url: mattermost.hook })).rejects.toMatchObject({
      fault: 'refused',
      message: expect.stringContaining('turn on incoming webhooks'),
    });
  });
});

describe('Telegram', () => {
  it('shows markup as it was written, and mentions nobody', async () => {
    await send('telegram', group);
    const { text, links } = telegram.posts.at(-1);
    expect(text).toContain('[y](https://example.com/) <b>*z* & a=b');
    expect(text).not.toMatch(/@\w/);
    expect(links.map((url) => new URL(url).host)).toEqual(Array(6).fill('zorko.example'));
  });

  it('sends plain text once its markup is refused', async () => {
    telegram.script(telegramError(400, "Bad Request: can't parse entities: unsupported tag"));
    await send('telegram', group);
    expect(telegram.posts.at(-1)).toMatchObject({
      links: [],
      text: expect.stringContaining(hostile.link.url),
    });
  });

  it('reads the wait from the body, and gives up on a wrong token or chat', async () => {
    telegram.script(telegramError(429, 'Too Many Requests', { retry_after: 17 }));
    await expect(send('telegram', group)).rejects.toMatchObject({
      fault: 'throttled',
      waitMs: 17_000,
    });
    await expect(send('telegram', { ...group, botToken: '1:a' })).rejects.toThrow("bot's token");
    await expect(send('telegram', { ...group, groupId: '-9' })).rejects.toMatchObject({
      fault: 'refused',
      message: expect.stringContaining('chat not found'),
    });
  });
});

describe('a webhook', () => {
  it.each([
    [{ auth: 'none' }, undefined],
    [{ auth: 'basic', username: 'ops', password: 'пароль' }, 'Basic b3BzOtC/0LDRgNC+0LvRjA=='],
    [{ auth: 'bearer', token: 'abc' }, 'Bearer abc'],
  ])('authenticates with %j', async (settings, header) => {
    await send('webhook', { url: receiver.url, ...settings });
    const { headers, body } = receiver.requests.at(-1);
    expect([headers.authorization, headers['webhook-signature']]).toEqual([header, undefined]);
    expect(JSON.parse(body)).toEqual(hostile);
    expect(JSON.parse(body).data.resourceName).toBe(hostileName);
  });

  it.each(['the key', `whsec_${btoa('the key')}`])('is signed with %s', async (signingSecret) => {
    await send('webhook', { url: receiver.url, auth: 'none', signingSecret });
    const { headers, body } = receiver.requests.at(-1);
    const signed = `${hostile.eventId}.${headers['webhook-timestamp']}.${body}`;
    const expected = createHmac('sha256', 'the key').update(signed).digest('base64');
    expect(headers).toMatchObject({
      'webhook-id': hostile.eventId,
      'webhook-signature': `v1,${expected}`,
    });
  });
});

describe('e-mail', () => {
  const recipients = ['one@example.com', 'two@example.com'];

  it('arrives with its Cyrillic, and with no injected header or markup', async () => {
    await send('email', { recipients });
    const letter = await mailbox.take('one@example.com');
    expect(letter).toMatchObject({
      to: recipients,
      subject: hostile.title,
      link: hostile.link.url,
    });
    expect(letter.text).toContain('Ресурс: Ведро <!channel>');
    expect(letter.html).not.toMatch(/<b>|<!channel|href="https:\/\/example/);
  });

  it('names a refused recipient, gives up when all are, and waits out a 4xx', async () => {
    mailbox.refuse(550);
    expect((await send('email', { recipients })).note.en).toContain('one@example.com');
    mailbox.refuse(550, 550, 451, 451);
    await expect(send('email', { recipients })).rejects.toMatchObject({ fault: 'refused' });
    await expect(send('email', { recipients })).rejects.toMatchObject({ fault: 'passing' });
  });
});

describe('CEF', () => {
  const origin = { host: 'zorko.example', version: '1.0.0' };

  it('escapes the header and the extension each by its own rules', () => {
    const record = cefRecord(messageAbout('a|b\\c\r\nsrc=1', 'x'), origin, 2048);
    expect(record).toMatch(
      /^<131>1 \S+Z zorko\.example zorko - - - CEF:0\|Zorko\|Zorko\|1\.0\.0\|/,
    );
    expect(record).toContain(String.raw`|aws.s3.public-read|Высокий: a\|b\\c src=1|8|externalId=`);
    expect(record).toContain(String.raw` cs2Label=resourceName cs2=a|b\\c src\=1 cs4Label=`);
  });

  it('fits one datagram and one line, with no field but its own', () => {
    const pieces = fc.array(fc.constantFrom('ж', '\\', '|', '\n', ' src=1', '😀'), {
      size: 'large',
    });
    const texts = pieces.map((parts) => `a${parts.join('')}`);
    const check = (name, text) => {
      const record = cefRecord(messageAbout(name, text), origin, 2048);
      expect(Buffer.byteLength(record)).toBeLessThanOrEqual(2048);
      expect(record).not.toMatch(/[\n\p{Surrogate}]/u);
      const extension = record.replace(/\\./g, '').split('|').slice(7).join('');
      expect(extension.match(/\w+(?==)/g).join(' ')).toBe(
        'externalId rt cat cs1Label cs1 cs2Label cs2 cs4Label cs4 request msg',
      );
    };
    fc.assert(fc.property(texts, texts, check));
  });

  it('goes over TLS only to a certificate that is trusted', async () => {
    const certificate = await local.makeCertificate('127.0.0.1');
    let receive;
    const arrived = new Promise((resolve) => (receive = resolve));
    const server = createTlsServer(certificate, (socket) => readText(socket).then(receive));
    const target = {
      host: '127.0.0.1',
      port: await local.listen(server),
      policy,
      signal,
      timeoutMs: 30_000,
    };
    await expect(sendStream(target, 'no', { ca: undefined })).rejects.toThrow('is not trusted');
    await sendStream(target, 'Запись', { ca: certificate.cert });
    expect(await arrived).toBe('Запись');
  });

  it('fails at a port that answers in HTTP or with a TLS alert', async () => {
    const alert = Buffer.from([21, 3, 3, 0, 2, 2, 70]);
    const strict = createTcpServer((socket) => socket.once('data', () => socket.end(alert)));
    const sendTo = (port) =>
      sendStream({ host: '127.0.0.1', port, policy, signal, timeoutMs: 30_000 }, '<134>1 CEF:0\n');
    await expect(sendTo(Number(new URL(receiver.url).port))).rejects.toThrow('expects HTTP');
    await expect(sendTo(await local.listen(strict))).rejects.toThrow('expects TLS');
  });

  it.each([sendDatagram, sendStream])('passes the address guard in %p', async (sendBytes) => {
    const port = Number(new URL(receiver.url).port);
    const strict = { allowedNetworks: [], allowPrivate: () => true };
    const target = { host: '127.0.0.1', port, policy: strict, signal, timeoutMs: 30_000 };
    await expect(sendBytes(target, 'x')).rejects.toThrow('ZORKO_ALLOWED_NETWORKS');
  });
});
