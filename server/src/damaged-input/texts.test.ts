import { parseCustomFields } from '@zorko/shared/contract/jira';
import { parseLanguage } from '@zorko/shared/contract/language';
import fc from '../testing/fast-check';
import { readGroups, readPasswords, readSudoRules, readUsers } from '../agent/host/accounts';
import { readSsh } from '../agent/host/ssh';
import { Unreadable } from '../agent/host/files';
import { parseImageName } from '../agent/image-name';
import { exampleFiles } from '../agent/testing/example-files';
import { readAmount } from '../bills/focus/amounts';
import { readTime } from '../bills/focus/times';
import { readQuery } from '../controls/read-query';
import { describeMistake } from '../engine/condition-mistake';
import { compileUserCondition } from '../engine/expression';
import { countAddresses, parseBlock } from '../engine/network/addresses';
import { ascending } from '../feeds/testing/records';
import { parsePurl } from '../imports/packages';
import { parseAllowedNetworks } from '../platform/outbound/networks';
import { readSettings } from '../platform/settings';
import { UserError } from '../platform/user-error';
import { parseFilterPattern } from '../providers/aws/logs/filter-pattern';
import { parsePolicy } from '../providers/aws/policy/document';
import { publicStatements } from '../providers/aws/policy/public-access';
import { trustsAnyRepository, unguardedAccounts } from '../providers/aws/policy/trust';
import { parseQuantity } from '../providers/k8s/cost/describe';
import { holds } from '../providers/oracle/policy/condition';
import { parseStatement } from '../providers/oracle/policy/statement';
import { xmlOf } from '../providers/rest/xml';
import { judge } from '../vulnerabilities/affects';
import { scoreOf } from '../vulnerabilities/cvss';
import { explainVector } from '../vulnerabilities/explain-vector';
import { compareVersions, orderOf } from '../vulnerabilities/versions/orders';
import { damagedFile, damagedText } from './testing/damage';
import { expectClear, withstand } from './testing/withstand';

/** For a parser that gives nothing, and no error, for what it does not understand. */
async function withstandSamples(samples, parse) {
  for (const sample of samples)
    expect([sample, parse(sample)]).toEqual([sample, expect.anything()]);
  await withstand(damagedText(...samples), parse);
}

function finite(number) {
  if (number !== undefined) expect(Number.isFinite(number)).toBe(true);
  return number;
}

it.each(Object.entries(ascending))('versions and ranges of %s', async (type, versions) => {
  const version = fc.oneof(damagedText(...versions), fc.constantFrom(...versions));
  await withstand(fc.tuple(version, version, version), ([first, second, third]) => {
    const order = compareVersions(type, first, second);
    if (order === undefined) return;
    expect(Math.sign(order) + Math.sign(compareVersions(type, second, first)) + 0).toBe(0);
    const range = [
      { kind: 'introduced', version: second },
      { kind: 'fixed', version: third },
    ];
    const { status } = judge({ ranges: [range], versions: [] }, first, orderOf(type));
    if (first === third) expect(status).not.toBe('affected');
  });
});

it('a CVSS vector', () =>
  withstandSamples(
    [
      'AV:N/AC:L/Au:N/C:P/I:P/A:P',
      'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:H/VA:H/SC:N/SI:N/SA:N',
    ],
    (vector) => explainVector(vector) && finite(scoreOf(vector)),
  ));

it('gives no score to a CVSS vector with a value that does not exist', () => {
  expect(scoreOf('CVSS:3.1/AV:Q/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H')).toBeUndefined();
});

it('a package URL', () =>
  withstandSamples(['pkg:npm/%40shop/ui@2.0', 'pkg:rpm/rhel/a@3-2.el9?epoch=1#src'], parsePurl));

it("an image's name", () =>
  withstandSamples([`registry.test:5000/a/b:1.0@sha256:${'a'.repeat(64)}`], parseImageName));

it('a Kubernetes quantity', () =>
  withstandSamples(['100m', '1.5Gi', '12e6'], (text) => finite(parseQuantity(text))));

it("a bill's amount", () =>
  withstandSamples(['1,234.50', '(0.01)', '-1E-07', '$5'], (text) =>
    finite(readAmount(text, 'USD', '.')?.toNumber()),
  ));

it("a bill's time", () =>
  withstandSamples(['2026-03-01T00:00:00+03:00', '13.03.2026 0:00', '46083'], (text) => {
    const time = readTime(text, 'dayFirst');
    return typeof time === 'number' ? new Date(time).toISOString() : time;
  }));

it('a block of addresses', () =>
  withstandSamples(['10.0.0.0/8', '192.0.2.1', '2001:db8::/32', '::ffff:1.2.3.4/120'], (text) => {
    const block = parseBlock(text);
    if (block) expect(countAddresses(block)).toBeGreaterThan(0);
    return block;
  }));

it('a list of allowed networks', () =>
  withstandSamples(['10.0.0.0/8, 192.0.2.1 fd00::/8'], parseAllowedNetworks));

it('a language tag', () => withstandSamples(['ru-RU,ru;q=0.9', 'en'], parseLanguage));

it("Jira's custom fields", () => withstandSamples(['{"a":{"id":"1"}}'], parseCustomFields));

it("a cloud's answer in XML", () =>
  withstandSamples(
    ['<?xml version="1.0"?><a xmlns="urn:a" b="1"><c>x &amp; y</c><c><![CDATA[z]]></c></a>'],
    (text) => xmlOf({ body: Buffer.from(text) }),
  ));

it("takes a cloud's XML that is nested too deeply for no XML", () => {
  const nested = (levels) => ({ body: Buffer.from('<a>'.repeat(levels) + '</a>'.repeat(levels)) });
  expect(xmlOf(nested(100))).toHaveProperty('a.a');
  expect(xmlOf(nested(9000))).toBeUndefined();
});

it('an AWS policy', async () => {
  const statement = {
    Effect: 'Allow',
    Principal: '*',
    Action: ['s3:Get*', 'sts:AssumeRole'],
    Resource: 'arn:aws:s3:::files/*',
    Condition: {
      IpAddress: { 'aws:SourceIp': '0.0.0.0/0' },
      Bool: { 'aws:SecureTransport': true },
    },
  };
  const sample = JSON.stringify({ Version: '2012-10-17', Statement: [statement] });
  function findPublic(text) {
    const policy = parsePolicy(text);
    if ('gap' in policy) return [];
    unguardedAccounts(policy, '111122223333');
    trustsAnyRepository(policy);
    return publicStatements(policy, [{ action: 's3:GetObject', arn: 'arn:aws:s3:::files/a' }]);
  }
  expect(findPublic(sample)).toHaveLength(1);
  await withstand(fc.oneof(damagedFile(sample), damagedText(encodeURI(sample))), findPublic);
});

it('a CloudWatch filter pattern', () =>
  withstandSamples(
    ['{ ($.a = "Ro*t" || ($.b != x)) && $.c NOT EXISTS && $.d IS TRUE }', '{(($.a=Root))}'],
    (text) => parseFilterPattern(text)?.({ a: 'Root', d: 'true' }),
  ));

it('an Oracle policy', () =>
  withstandSamples(
    [
      "Allow group 'a'/'b', c to manage all-resources in compartment x:y where any {request.user.name = /a*/, all {target.a.b in ('c', 'd')}}",
      'Admit any-user of tenancy other to {BUCKET_READ} in tenancy',
    ],
    (text) =>
      parseStatement(text)?.map(({ condition }) => condition && holds(condition, () => 'a')),
  ));

it("a custom control's query", () =>
  withstandSamples(
    ['query { resources(type: "k8s.workload", where: """r.name == "a" """) { items { id } } }'],
    readQuery,
  ));

it('a condition', () =>
  withstandSamples(
    [
      'r.tags.exists(t, t.matches("^a+$")) && size(r.name) > 2 ? true : r.?b.orValue(1) in [1, 2]',
      'now - timestamp("2026-01-31T12:00:00Z") > duration("24h") || {"a": 1}[r.name] == 1',
    ],
    (source) => {
      try {
        return compileUserCondition(source)({ r: { name: 'a', tags: ['a'] }, now: new Date(0) });
      } catch (error) {
        const { from, to, text } = describeMistake(error, source);
        expect(from <= to && to <= source.length).toBe(true);
        expectClear(new UserError(text));
      }
    },
  ));

const users = 'root:x:0:0:root:/root:/bin/bash\n';

it.each([
  ['/etc/passwd', users, readUsers],
  ['/etc/shadow', 'root:$6$salt$hash:19000:0:99999:7:::\n', readPasswords],
  ['/etc/group', 'sudo:x:27:ann,bob\n', readGroups],
  [
    '/etc/sudoers',
    '@includedir /etc/sudoers.d\n%sudo ALL=(ALL) \\\n NOPASSWD: ALL # all\n',
    readSudoRules,
  ],
  [
    '/etc/ssh/sshd_config',
    'Include /etc/ssh/*.conf\nPermitRootLogin="yes"\nMatch User ann\n  X11Forwarding no\n',
    readSsh,
  ],
])("a host's %s", async (path, sample, read) => {
  const readText = (text) => read(exampleFiles({ '/etc/passwd': users, [path]: text }));
  expect(Object.keys(readText(sample))).not.toEqual([]);
  await withstand(damagedText(sample), (text) => {
    try {
      readText(text);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  });
});

it.each([
  ['ZORKO_PORT', '8080'],
  ['ZORKO_PUBLIC_URL', 'https://zorko.example.test'],
  ['ZORKO_TRUSTED_PROXIES', '10.0.0.0/8,192.0.2.1'],
  ['ZORKO_SMTP_URL', 'smtps://ann:secret@mail.example.test:465'],
  ['DATABASE_URL', 'postgres://zorko:secret@db.example.test/zorko'],
])('the setting %s', (name, sample) =>
  withstandSamples([sample], (text) =>
    readSettings({
      ZORKO_SECRET_KEY: 'a'.repeat(32),
      ZORKO_MAIL_FROM: 'a@example.test',
      [name]: text,
    }),
  ),
);
