import { CloudWatch } from '@aws-sdk/client-cloudwatch';
import { startMoto } from '@zorko/tools/peers/moto';
import { folderWith, removeFolders, runZorko } from '../../../commands/testing/run-zorko';
import { inBatches } from '../../../scans/batch-sql';
import { describeWithData, publishedCpu } from '../../../testing/published-data';
import { motoClients, motoKeys } from '../testing/seed-moto';

const region = 'eu-west-1';
const machines = { idle: '24ae8d', half: '5f5533', busy: '825cc2', bursty: 'fe7f93' };
const table = `item;key;price;per;currency
vm;m5.2xlarge;0,428;hour;USD
vm;r5.xlarge;0,282;hour;USD
disk;gp3;0,088;month;USD`;

/** The series' last week, moved so that it ends now. */
async function putSeries(cloudWatch, Value, file) {
  const points = publishedCpu(`cpu/ec2_cpu_utilization_${file}.csv`).slice(-7 * 288);
  const shift = Date.now() - 600_000 - points.at(-1).time;
  const Dimensions = [{ Name: 'InstanceId', Value }];
  for (const batch of inBatches(points, 1000)) {
    const MetricData = batch.map(({ time, average }) => ({
      ...{ MetricName: 'CPUUtilization', Dimensions, Unit: 'Percent' },
      ...{ Timestamp: new Date(time + shift), Value: average },
    }));
    await cloudWatch.putMetricData({ Namespace: 'AWS/EC2', MetricData });
  }
}

describeWithData('cost advice from real CPU series in CloudWatch', () => {
  let moto, findings;
  const resultOf = (controlId, name) =>
    findings.find((one) => one.controlId === controlId && one.resourceName === name);

  beforeAll(async () => {
    moto = await startMoto();
    const { ec2 } = motoClients(moto.endpoint, region);
    // moto cannot read a compressed request.
    const cloudWatch = new CloudWatch({
      endpoint: moto.endpoint,
      region,
      credentials: { ...motoKeys },
      disableRequestCompression: true,
    });
    const named = (ResourceType, Value) => [{ ResourceType, Tags: [{ Key: 'Name', Value }] }];
    for (const name of [...Object.keys(machines), 'silent']) {
      const { Instances } = await ec2.runInstances({
        ...{ ImageId: 'ami-12345678', InstanceType: 'm5.2xlarge', MinCount: 1, MaxCount: 1 },
        TagSpecifications: named('instance', name),
      });
      if (machines[name]) await putSeries(cloudWatch, Instances[0].InstanceId, machines[name]);
    }
    const volume = { AvailabilityZone: `${region}a`, Size: 100, VolumeType: 'gp3' };
    await ec2.createVolume({ ...volume, TagSpecifications: named('volume', 'spare') });
    await ec2.allocateAddress({ Domain: 'vpc' });

    const login = { ...motoKeys, endpoint: moto.endpoint, regions: [region] };
    const folder = folderWith({ 'aws.json': JSON.stringify(login), 'prices.csv': table });
    const [credentials, prices] = [`${folder}/aws.json`, `${folder}/prices.csv`];
    const { stdout } = await runZorko(
      [
        'scan',
        '--provider',
        'aws',
        '--credentials',
        credentials,
        '--prices',
        prices,
        '--format',
        'json',
      ],
      { env: { ZORKO_OFFLINE: '1', ZORKO_ALLOWED_NETWORKS: '127.0.0.0/8' } },
    );
    findings = JSON.parse(stdout).findings.filter(({ type }) => type === 'cost');
  }, 400_000);

  afterAll(async () => {
    removeFolders();
    await moto?.stop();
  });

  it('calls only the idle machine idle, and one with no metrics unknown', () => {
    const statuses = [...Object.keys(machines), 'silent'].map(
      (name) => resultOf('aws.ec2.idle', name).status,
    );
    expect(statuses).toEqual(['fail', 'pass', 'pass', 'pass', 'unknown']);
    expect(resultOf('aws.ec2.idle', 'idle')).toMatchObject({ economy: '308.16', currency: 'USD' });
  });

  it('halves the cores of the half-used machine, keeps its memory, and leaves the busy one', () => {
    expect(resultOf('aws.ec2.under-used', 'half')).toMatchObject({
      economy: '105.12',
      costOptimization: { advised: { name: 'r5.xlarge', cores: 4, memoryGb: 32 } },
    });
    expect(resultOf('aws.ec2.under-used', 'busy').status).toBe('pass');
  });

  it('marks advice that falls below the peak of the bursty machine', () => {
    expect(resultOf('aws.ec2.under-used', 'bursty').evidence).toContainEqual(
      expect.objectContaining({ path: 'belowPeak', value: 'true' }),
    );
  });

  it('prices what the table has, and gives the rest no amount', () => {
    expect(resultOf('aws.ec2.volume-unattached', 'spare').economy).toBe('8.80');
    expect(findings.find(({ controlId }) => controlId === 'aws.ec2.address-unused')).toMatchObject({
      status: 'fail',
      economy: null,
    });
  });
});
