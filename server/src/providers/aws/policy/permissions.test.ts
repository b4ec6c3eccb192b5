import fc from '../../../testing/fast-check';
import { accountId, fromExample } from '../testing/example-account';
import { matchesWildcard } from './matching';

const iam = (name) => `arn:aws:iam::${accountId}:${name}`;
const allow = (Action, Resource = '*', more = {}) => ({
  Effect: 'Allow',
  Action,
  Resource,
  ...more,
});
const deny = (...parts) => ({ ...allow(...parts), Effect: 'Deny' });
const inline = (...Statement) => [{ PolicyName: 'inline', PolicyDocument: { Statement } }];
const launch = allow('ec2:RunInstances');
const launchAsRole = ['iam:PassRole + ec2:RunInstances'];
const roles = [
  { Arn: iam('role/weak'), RolePolicyList: inline(allow('s3:GetObject')) },
  { Arn: iam('role/strong'), RolePolicyList: inline(allow('*')) },
];

function factsOf(statements, boundary) {
  const Arn = iam('policy/boundary');
  return fromExample('aws.iam.user', {
    UserPolicyList: inline(...statements),
    PermissionsBoundary: boundary && { PermissionsBoundaryArn: Arn },
    with: { roles, policies: [{ Arn, Document: { Statement: boundary ?? [] } }] },
  }).facts;
}

describe('wildcards', () => {
  it('match as the same regular expression does', () => {
    const made = (...symbols) => fc.string({ unit: fc.constantFrom(...symbols), maxLength: 7 });
    fc.assert(
      fc.property(made('a', 'b', '*', '?'), made('a', 'b'), (pattern, text) => {
        const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
        expect(matchesWildcard(pattern, text)).toBe(expression.test(text));
      }),
      { numRuns: 2000 },
    );
  });
});

describe('an administrator', () => {
  const withoutMfa = { Condition: { BoolIfExists: { 'aws:MultiFactorAuthPresent': 'false' } } };

  it.each([
    ['may do *:*', [allow('*:*')]],
    ['may use every ARN', [allow('*', 'arn:aws:*:*:*:*')]],
    ['is kept from one service', [{ Effect: 'Allow', NotAction: 's3:*', Resource: '*' }]],
    ['is kept from one bucket', [{ Effect: 'Allow', Action: '*', NotResource: 'arn:aws:s3:::a' }]],
    ['is denied only without MFA', [allow('*'), deny('*', '*', withoutMfa)]],
  ])('is a user who %s', (_, statements) => {
    expect(factsOf(statements)).toMatchObject({ adminPolicies: ['inline'], highPrivilege: true });
  });

  it.each([
    ['is denied IAM', [allow('*'), deny('iam:*')]],
    ['is denied all but S3', [allow('*'), { Effect: 'Deny', NotAction: 's3:*', Resource: '*' }]],
    ['may do anything to one bucket', [allow('*', 'arn:aws:s3:::example/*')]],
    ['may only read', [allow(['iam:Get*', 'iam:List*', 'ec2:Describe*'])]],
    ['is bounded', [allow('*')], [allow('s3:*')]],
    ['has only a wide boundary', [], [allow('*')]],
  ])('is not a user who %s', (_, statements, boundary = undefined) => {
    expect(factsOf(statements, boundary)).toEqual({
      adminGrants: [],
      adminPolicies: [],
      escalations: [],
      highPrivilege: false,
    });
  });
});

describe('privilege escalation', () => {
  const passedTo = (service) => ({
    Condition: { StringEquals: { 'iam:PassedToService': service } },
  });

  it.each([
    ['actions in another case', [allow('IAM:passrole'), launch], launchAsRole],
    ['passing a strong role', [allow('iam:PassRole', iam('role/strong')), launch], launchAsRole],
    ['passing roles by prefix', [allow('iam:PassRole', iam('role/app-*')), launch], launchAsRole],
    ['passing a weak role', [allow('iam:PassRole', iam('role/weak')), launch], []],
    [
      'passing to EC2',
      [allow('iam:PassRole', '*', passedTo('ec2.amazonaws.com')), launch],
      launchAsRole,
    ],
    ['passing to RDS', [allow('iam:PassRole', '*', passedTo('rds.amazonaws.com')), launch], []],
    ['a denied step', [allow('iam:PassRole'), launch, deny('iam:Pass*', iam('role/*'))], []],
    [
      'a deny of one role',
      [allow('iam:PassRole'), launch, deny('iam:*', iam('role/a'))],
      launchAsRole,
    ],
    [
      'a launch in one region',
      [allow('iam:PassRole'), allow('ec2:Run*', 'arn:aws:ec2:eu-west-1:*:*')],
      launchAsRole,
    ],
    ['creating stacks alone', [allow('cloudformation:*')], []],
    ['own keys', [allow('iam:*AccessKey*', iam('user/${aws:username}'))], []],
    [
      'own policies',
      [allow('iam:PutUserPolicy', iam('user/${aws:username}'))],
      ['iam:PutUserPolicy'],
    ],
    ['a user action on roles', [allow('iam:CreateAccessKey', iam('role/*'))], []],
  ])('is judged rightly for %s', (_, statements, escalations) => {
    expect(factsOf(statements).escalations).toEqual(escalations);
  });

  it("is found across a user's policy and a group's", () => {
    const group = { Arn: iam('group/ops'), GroupName: 'ops', GroupPolicyList: inline(launch) };
    const user = fromExample('aws.iam.user', {
      UserPolicyList: inline(allow('iam:PassRole')),
      GroupList: ['ops'],
      with: { groups: [group] },
    });
    expect(user.facts).toMatchObject({ escalations: launchAsRole, highPrivilege: true });
  });

  it('is found where a boundary is narrower than the policy', () => {
    const facts = factsOf([allow('*')], [allow('iam:PutRolePolicy', iam('role/team-*'))]);
    expect(facts).toMatchObject({ adminPolicies: [], escalations: ['iam:PutRolePolicy'] });
  });
});
