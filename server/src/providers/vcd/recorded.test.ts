import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describeWithData, publishedPath } from '../../testing/published-data';
import { xmlOf } from '../rest/xml';
import { records } from './api/listings';
import { readFailure } from './api/session';
import { chooseVersion } from './api/version';
import * as documents from './documents';
import { fromExample } from './testing/examples';

const response = (name) => ({ body: readFileSync(publishedPath(`recorded/vcd/${name}.xml`)) });
const read = (name) => xmlOf(response(name));

describeWithData('with recorded Cloud Director answers', () => {
  it('chooses the newest version that is not deprecated', () => {
    expect(chooseVersion(v.parse(documents.versionsDocument, read('versions')))).toBe('37.0');
  });

  it('reads the organisation, the session and a refusal', () => {
    expect(v.parse(documents.organizationsDocument, read('orgList')).Org).toContainEqual({
      href: 'c196c6f0-5c31-4929-a626-b29b2c9ff5ab',
      name: 'my-org',
    });
    expect(documents.idOf(read('org').id)).toBe('96726c78-4ae3-402f-b08b-7a78c6903d2a');
    expect(read('session')).toMatchObject({ org: 'my-org', roles: 'Organization Administrator' });
    expect(readFailure(response('error.forbidden'))).toEqual({
      code: 'ACCESS_TO_RESOURCE_IS_FORBIDDEN',
    });
  });

  it.each([
    ['vm', 'VMRecord', documents.vmRecord, { name: 'testVm2', numberOfCpus: 2, memoryMB: 4096 }],
    ['user', 'UserRecord', documents.userRecord, { name: 'person31', isLdapUser: true }],
  ])('reads a last page of %s records', (type, element, record, expected) => {
    const listing = records({ type, element }, record);

    expect(listing.page(v.parse(listing.schema, read(`query.${type}`)))).toMatchObject({
      items: [expected],
      cursor: undefined,
    });
  });

  it('makes a VM, with what that old version does not report unknown and no secret kept', () => {
    const vm = fromExample('vcd.vm', { ...read('query.vm').VMRecord, details: read('vm') });

    expect(vm).toMatchObject({
      nativeId: 'dd75d1d3-5b7b-48f0-aff3-69622ab7e046',
      place: { folderId: '3d9ae28c-1de9-4307-8107-9356ff8ba6d0' },
      config: { adapterTypes: ['PCNET32'], customization: { holdsPassword: true } },
      facts: { unfilteredAddresses: ['65.33.65.9'], exposure: { label: 'exposed' } },
    });
    expect(vm.unread.map(({ path }) => path).sort()).toEqual([
      'config.encrypted',
      'config.snapshots',
      'config.vmToolsStatus',
    ]);
    expect(JSON.stringify(vm)).not.toContain('REDACTED');
  });

  it('makes a VDC and a vApp', () => {
    expect(fromExample('vcd.vdc', { details: read('vdc') })).toMatchObject({
      config: { allocationModel: 'AllocationPool', vmQuota: 150 },
      activity: { capacity: { Memory: { Limit: 527_360, Used: 130_752 } } },
    });
    expect(fromExample('vcd.vapp', { details: read('vApp') }).config.lease).toEqual({
      DeploymentLeaseInSeconds: 0,
      StorageLeaseInSeconds: 0,
    });
  });

  it.each([
    ['with a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`, true],
    ['cut short', (text) => text.slice(0, 2000), false],
    ['empty', () => '', false],
  ])('reads a document %s whole or not at all', (_how, change, isRead) => {
    const body = Buffer.from(change(response('vdc').body.toString()));

    expect(xmlOf({ body })).toEqual(isRead ? read('vdc') : undefined);
  });
});
