import { createPrivateKey } from 'node:crypto';
import { Readable } from 'node:stream';
import { federationAddresses } from '@zorko/shared/contract/federations';
import { dump } from 'js-yaml';
import fc from '../testing/fast-check';
import { readCredentials as readCredentialsFile } from '../commands/scan/credentials-file';
import { readCertificates } from '../federations/saml/certificates';
import { readMetadata } from '../federations/saml/metadata';
import { readSamlResponse, samlSignInUrl } from '../federations/saml/service-provider';
import * as saml from '../federations/testing/saml-provider';
import { fakeSecret } from '../imports/testing/samples';
import { readKey as readGoogleKey } from '../providers/gc/api/key';
import { readKey as readHuaweiKey } from '../providers/huawei/api/key';
import { readCredentials as readClusterAccess } from '../providers/k8s/api/credentials';
import { readKey as readOracleKey } from '../providers/oracle/api/key';
import { readKey as readYandexKey } from '../providers/yc/api/key';
import { damagedData, damagedFile, damagedText } from './testing/damage';
import { withstand } from './testing/withstand';

const keys = await saml.newKeys();
const pem = createPrivateKey(keys.private).export({ type: 'pkcs8', format: 'pem' });
const keyLine = pem.split('\n')[5];

async function withstandKeepingSecret(sample, read, inputs = damagedFile(sample)) {
  expect(await read(sample)).toBeDefined();
  await withstand(inputs, async (text) => {
    try {
      await read(text);
    } catch (error) {
      for (const secret of [fakeSecret, keyLine]) expect(error.message).not.toContain(secret);
      throw error;
    }
  });
}

it('a kubeconfig', () => {
  const config = {
    'current-context': 'shop',
    contexts: [{ name: 'shop', context: { cluster: 'shop', user: 'zorko' } }],
    clusters: [{ name: 'shop', cluster: { server: 'https://k8s.example.test:6443' } }],
    users: [{ name: 'zorko', user: { token: fakeSecret } }],
  };
  const inputs = fc.oneof(
    damagedText(dump(config)),
    damagedData(config).map((data) => dump(data)),
  );
  return withstandKeepingSecret(
    dump(config),
    (kubeconfig) => readClusterAccess({ kubeconfig }),
    inputs,
  );
});

it('a key of Google Cloud', () => {
  const key = { type: 'service_account', client_email: 'a@b', project_id: 'p', private_key: pem };
  return withstandKeepingSecret(JSON.stringify(key), readGoogleKey);
});

it('a key of Yandex Cloud', () => {
  const key = { id: 'key', service_account_id: 'account', private_key: pem };
  return withstandKeepingSecret(JSON.stringify(key), (keyFile) => readYandexKey({ keyFile }));
});

it('a key of Oracle Cloud', () =>
  withstandKeepingSecret(pem, (privateKey) => readOracleKey({ privateKey })));

it('a key of Huawei Cloud', () =>
  withstandKeepingSecret(
    `User Name,Access Key Id,Secret Access Key\n"ann",ABC,${fakeSecret}\n`,
    (keyFile) => readHuaweiKey({ keyFile }),
  ));

it("the command line's file of credentials", () =>
  withstandKeepingSecret(
    JSON.stringify({ server: 'https://k8s.example.test', token: fakeSecret }),
    (text) => readCredentialsFile('-', 'k8s', { input: () => Readable.from([Buffer.from(text)]) }),
  ));

it('a certificate', () => withstandKeepingSecret(keys.cert, (text) => readCertificates(text, 'a')));

it.each([
  ['JSON', JSON.stringify({ idp: saml.idp, url: saml.signInUrl, certificate: keys.cert })],
  [
    'XML',
    `<EntityDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata" entityID="${saml.idp}" validUntil="2099-01-01T00:00:00Z"><IDPSSODescriptor>
      <KeyDescriptor><X509Certificate xmlns="http://www.w3.org/2000/09/xmldsig#">${keys.cert}</X509Certificate></KeyDescriptor>
      <SingleSignOnService Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect" Location="${saml.signInUrl}"/>
    </IDPSSODescriptor></EntityDescriptor>`,
  ],
])('SAML metadata in %s', (_format, sample) => withstandKeepingSecret(sample, readMetadata));

it('a SAML response, which never signs in somebody else', async () => {
  const provider = { idp: saml.idp, url: saml.signInUrl, certificates: [keys.cert] };
  const trip = { provider, addresses: federationAddresses('https://zorko.test', 'a'), state: 'b' };
  const request = saml.readRequest(await samlSignInUrl(trip));
  const sample = saml.samlResponse({ ...request, keys, nameId: 'ann@example.com' });
  const read = (xml) => readSamlResponse(trip, Buffer.from(xml).toString('base64'));
  const identity = await read(sample);
  await withstand(
    damagedText(sample),
    async (xml) => expect(await read(xml)).toEqual(identity),
    40,
  );
});
