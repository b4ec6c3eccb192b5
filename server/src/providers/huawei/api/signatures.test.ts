import fc from '../../../testing/fast-check';
import { buildRequest } from '../../rest/operation';
import { vendorGatewaySignature, vendorObsSignature } from '../testing/vendor-signers';
import { signForGateway, signForObs } from './signatures';

const key = { id: 'AccessKey', secret: 'Secret/Key+1' };
const now = new Date('2026-06-01T03:04:05.678Z');
const anyText = fc.string({ unit: 'grapheme', maxLength: 20 });

it('signs any request as the vendor’s SDK does', () => {
  const calls = fc.record({
    params: fc.record({ id: fc.stringMatching(/^[\w-][\w.~ *()-]{0,20}$/) }),
    query: fc.record({ marker: anyText, limit: fc.nat(), Name: anyText }, { requiredKeys: [] }),
    body: fc.option(fc.record({ name: anyText }), { nil: undefined }),
  });
  const bases = fc.constantFrom(
    'https://ecs.ru-moscow-1.hc.sbercloud.ru',
    'http://127.0.0.1:8080/api',
  );

  fc.assert(
    fc.property(calls, bases, (call, base) => {
      const method = call.body ? 'POST' : 'GET';
      const request = buildRequest(
        { method, service: '', path: '/v1/{id}/x', permission: '' },
        call,
        base,
      );
      const { authorization, ...added } = signForGateway(request, key, now);
      const headers = { ...request.headers, ...added };

      expect(added).toEqual({ 'x-sdk-date': '20260601T030405Z' });
      expect(authorization).toBe(vendorGatewaySignature({ ...request, headers }, key));
    }),
  );
});

it.each([
  [{}, ''],
  [{}, '?marker=site'],
  [{ bucket: 'site', setting: 'acl' }, '?acl'],
  [{ bucket: 'my.site', setting: 'publicAccessBlock' }, '?publicAccessBlock'],
  [{ bucket: 'site', setting: 'storageClass' }, '?storageClass'],
])('signs %j%s as the vendor’s OBS SDK does', (params, search) => {
  const { date, authorization } = signForObs(params, key, now);

  expect(date).toBe('Mon, 01 Jun 2026 03:04:05 GMT');
  expect(authorization).toBe(vendorObsSignature({ ...params, search, date }, key));
});
