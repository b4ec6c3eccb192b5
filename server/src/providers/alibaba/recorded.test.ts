import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createEvaluator } from '../../engine/evaluate';
import { describeWithData, publishedPath } from '../../testing/published-data';
import { readControlFolders } from '../control-folders';
import { parseAnswer } from '../rest/failure';
import { xmlOf } from '../rest/xml';
import { fieldsOfSchema, readVendorTypes, unknownFields } from '../testing/field-names';
import { regions } from './answers/ecs';
import { operations, versions } from './api/operations';
import { alibaba } from './index';
import { sources } from './testing/estate';
import { scanWith } from './testing/examples';
import { transcribedTypes } from './testing/transcribed-types';

const packages = fileURLToPath(new URL('../../../node_modules/@alicloud/', import.meta.url));

/** Where an answer's type is declared, without the extension. */
function declarationOf(name) {
  const { service } = operations[name];
  if (service === 'oss') return `${packages}oss20190517/dist/client`;
  const models = `${packages}${service}${versions[service].replaceAll('-', '')}/dist/models/`;
  if (!existsSync(models)) return undefined;
  const wanted = `${name}ResponseBody.js`.toLowerCase();
  return (
    models +
    readdirSync(models)
      .find((file) => file.toLowerCase() === wanted)
      .slice(0, -3)
  );
}

const ossRoots = {
  GetBucketInfo: 'BucketInfo',
  GetBucketLogging: 'BucketLoggingStatus',
  GetBucketTagging: 'Tagging',
  ListBuckets: 'Bucket',
};

/** The types name properties. The code beside them gives each one's name on the wire. */
function wireTypes(files) {
  const code = files.map((file) => readFileSync(`${file}.js`, 'utf8')).join('');
  const pairs = [...code.matchAll(/(\w+): '([\w.-]+)',/g)];
  const types = readVendorTypes(...files.map((file) => `${file}.d.ts`));
  for (const type of types.values()) {
    const declared = pairs.filter(([, own]) => type.fields.has(own));
    type.fields = new Map(declared.map(([, own, wire]) => [wire, type.fields.get(own)]));
  }
  return types;
}

it.each(sources)('reads only fields of $name that the vendor declares', ({ name, schema }) => {
  const file = declarationOf(name);
  const shared = name === 'DescribeClustersV1' ? [`${packages}cs20151215/dist/models/Tag`] : [];
  const types = wireTypes(file ? [file, ...shared] : []);
  const root =
    ossRoots[name] ??
    [...types.keys()].find((one) => one.toLowerCase() === `${name}ResponseBody`.toLowerCase());
  const flattened = name === 'ListBuckets' ? ['Buckets', 'Bucket'] : [];
  const unknown = unknownFields(fieldsOfSchema(schema), { types, root, flattened });

  expect(unknown.sort()).toEqual((transcribedTypes[name] ?? []).toSorted());
});

describeWithData('recorded Alibaba Cloud answers', () => {
  const folder = 'recorded/alibaba';

  it('are judged with nothing unknown', async () => {
    const bodies = Object.fromEntries(
      readdirSync(publishedPath(folder)).map((file) => [
        file.replace('.xml', ''),
        xmlOf({ body: readFileSync(publishedPath(folder, file)) }),
      ]),
    );
    const resources = await scanWith({}, bodies);
    const controls = readControlFolders(fileURLToPath(new URL('..', import.meta.url)), [alibaba]);
    const evaluator = createEvaluator(
      controls.map(({ provider, file }) => ({ ...file, provider, type: 'misconfig' })),
    );
    const results = resources.flatMap((one) => evaluator.evaluate(one, new Date('2026-06-01')));

    expect(results.filter(({ status }) => status === 'unknown')).toEqual([]);
    expect(parseAnswer(regions.schema, bodies.DescribeRegions)).toHaveLength(9);
    expect(resources.find(({ nativeId }) => nativeId === 'i-28n7dkvov')).toMatchObject({
      createdAt: '2015-12-27T07:35:00.000Z',
      facts: { publicAddresses: ['114.215.124.73'], exposure: { addresses: 256, open: false } },
    });
    expect(Object.keys(bodies).filter((name) => !operations[name])).toEqual([]);
    expect(resources.find(({ type }) => type === 'alibaba.ecs.image')).toMatchObject({
      config: { Size: 20, IsPublic: false },
    });
    expect(resources.find(({ nativeId }) => nativeId === 's-28n9lltbf')).toMatchObject({
      config: { SourceDiskId: 'd-28x069z28', Encrypted: false },
    });
    expect(resources.find(({ nativeId }) => nativeId === 'rm-1').facts.regionZones).toEqual([
      'cn-qingdao-b',
    ]);

    const sized = await scanWith(
      { DescribeInstances: { InstanceType: 'ecs.t1.xsmall' } },
      { DescribeInstanceTypes: bodies.DescribeInstanceTypes },
    );
    expect(sized.find(({ name }) => name === 'web').facts.size).toMatchObject({
      cores: 1,
      memoryGb: 0.5,
    });
  });
});
