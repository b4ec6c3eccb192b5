import { getTypes } from '@zorko/shared/contract/types';
import { startTestServer } from '../testing/test-server';

let server;
beforeAll(async () => (server = await startTestServer()));
afterAll(() => server.stop());

it("names providers, types, categories and risks in the caller's language", async () => {
  const viewer = await server.addUser('viewer');
  const dictionary = await viewer.with({ lang: 'ru' }).call(getTypes);
  expect(dictionary.providers.map(({ id }) => id)).toEqual(expect.arrayContaining(['aws', 'k8s']));
  expect(dictionary.resources).toContainEqual(
    expect.objectContaining({ id: 'k8s.node', name: 'Узел', provider: 'k8s' }),
  );
  expect(dictionary.categories).toContainEqual({ id: 'Security', name: 'Безопасность' });
  expect(dictionary.risks[0]).toEqual({ id: 'Critical', name: 'Критический', severity: 900 });
  expect((await viewer.call(getTypes)).types[0].name).toBe('Cloud configuration');
});

it('sorts every resource type into one kind, and says which count towards a licence', async () => {
  const viewer = await server.addUser('viewer');
  const dictionary = await viewer.with({ lang: 'ru' }).call(getTypes);
  const { resources, resourcesEx, urlResourcesEx, devices, currency } = dictionary;

  expect(dictionary).toMatchObject({ name: 'Zorko', description: expect.stringMatching(/облак/) });
  expect(resourcesEx.flatMap(({ types }) => types).sort()).toEqual(
    resources.map(({ id }) => id).sort(),
  );
  expect(resourcesEx).toContainEqual({
    id: 'bucket',
    name: 'Бакеты',
    types: expect.arrayContaining(['aws.s3.bucket', 'yc.storage.bucket']),
  });
  expect(urlResourcesEx).toContainEqual({
    id: 'bucket',
    url: `${server.services.settings.publicUrl}/resources?kind=bucket`,
  });
  expect(devices).toMatchObject([
    { id: 'vm', types: expect.arrayContaining(['aws.ec2.instance']) },
    { id: 'dbhost', types: expect.arrayContaining(['yc.mdb.host']) },
  ]);
  expect(devices.flatMap(({ types }) => types)).not.toContain('aws.s3.bucket');
  expect(currency).toEqual(expect.arrayContaining(['RUB', 'USD']));
});
