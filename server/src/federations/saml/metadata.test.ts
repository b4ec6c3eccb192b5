import { createHash, X509Certificate } from 'node:crypto';
import { describeWithData, publishedFiles, publishedText } from '../../testing/published-data';
import { newKeys } from '../testing/saml-provider';
import { readMetadata } from './metadata';

describeWithData('what real providers publish', () => {
  const fingerprint = (pem) =>
    createHash('sha256').update(new X509Certificate(pem).raw).digest('hex');

  it.each(publishedFiles('saml/'))('reads $path', ({ path, expected }) => {
    const providers = readMetadata(publishedText(path));
    expect(
      providers.map((found) => ({
        ...found,
        certificates: found.certificates.map(fingerprint).sort(),
      })),
    ).toEqual(
      expected.identity_providers.map((provider) => ({
        idp: provider.entity_id,
        url: provider.sso_url_redirect ?? provider.sso_url_post,
        certificates: provider.distinct_signing_cert_sha256,
        validUntil: provider.valid_until && Date.parse(provider.valid_until),
      })),
    );
  });
});

const certificate = new X509Certificate((await newKeys()).cert);
const url = 'https://idp.example.com/sso';
const provider = (idp) => ({ idp, url, certificates: [certificate.toString()], validUntil: null });

const entity = (id, { use = 'signing', role = 'IDPSSODescriptor', location = url } = {}) => `
  <EntityDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata" entityID="${id}">
    <${role} protocolSupportEnumeration="urn:oasis:names:tc:SAML:2.0:protocol">
      <KeyDescriptor use="${use}"><KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data>
        <X509Certificate>${certificate.raw.toString('base64')}</X509Certificate>
      </X509Data></KeyInfo></KeyDescriptor>
      <SingleSignOnService Location="${location}"
        Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect"/>
    </${role}>
  </EntityDescriptor>`;

it('offers every usable provider of a file that lists several', () => {
  const entities = [
    entity('urn:a'),
    entity('urn:application', { role: 'SPSSODescriptor' }),
    entity('urn:keyless', { use: 'encryption' }),
    entity('urn:b'),
  ];
  const file = `<EntitiesDescriptor xmlns="urn:oasis:names:tc:SAML:2.0:metadata">${entities.join('')}</EntitiesDescriptor>`;
  expect(readMetadata(file)).toEqual([provider('urn:a'), provider('urn:b')]);
});

it('reads a file that Windows saved', () => {
  const file = `\uFEFF<?xml version="1.0"?>${entity('urn:a')}`.replaceAll('\n', '\r\n');
  expect(readMetadata(file)).toEqual([provider('urn:a')]);
});

it.each([
  { idp: 'urn:a', url, certificate: certificate.raw.toString('base64') },
  [provider('urn:a')],
  { providers: [provider('urn:a')] },
])('reads JSON (%#)', (json) => {
  expect(readMetadata(JSON.stringify(json))).toEqual([provider('urn:a')]);
});

it.each([
  ['nothing', '', 'must be SAML metadata, in .xml or .json'],
  ['a certificate', certificate.toString(), 'must be SAML metadata, in .xml or .json'],
  ['a web page', '<html><body>Sign in</body></html>', 'describes no SAML 2.0 identity provider'],
  ['half a file', entity('urn:a').slice(0, -60), 'not well-formed XML'],
  ['an entity of its own', `<!DOCTYPE a [<!ENTITY b "c">]>${entity('&b;')}`, 'not well-formed XML'],
  ['no signing key', entity('urn:a', { use: 'encryption' }), 'the signing certificate'],
  ['a script for a URL', entity('urn:a', { location: 'javascript:1' }), 'the sign-in URL'],
  ['a damaged certificate', entity('urn:a').replace('>MII', '>'), 'not a whole X.509'],
  ['broken JSON', '{ "idp": ', 'not valid JSON'],
  ['other JSON', '{ "type": "service_account" }', 'lacks the required data: the entity ID'],
])('names the cause when given %s', (_kind, file, message) => {
  expect(() => readMetadata(file)).toThrow(message);
});
