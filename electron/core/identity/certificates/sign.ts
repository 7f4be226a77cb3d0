// Import this file at first use: its packages are large, and only sharing needs them.
import 'reflect-metadata';
import { createPrivateKey, createPublicKey } from 'node:crypto';
import { isIPv4 } from 'node:net';
import { AsnConvert } from '@peculiar/asn1-schema';
import * as asn from '@peculiar/asn1-x509';
import * as x509 from '@peculiar/x509';
import { PRIVATE_DOMAINS, PRIVATE_RANGES } from '#shared/identity/sharing/private-names.ts';
import { DAY_MS } from '#shared/platform/limits.ts';
import { fingerprintOfKey } from './fingerprint.ts';

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
/** The dates are fixed, so that an authority made under a wrong clock is as good as any other. */
const AUTHORITY_DATES = { notBefore: new Date('2000-01-01'), notAfter: new Date('2099-12-31') };
/**
 * A certificate is valid this long before and after its signing, for clocks that are wrong. Apple
 * refuses over 825 days in all.
 */
const SERVER_MARGIN_MS = 365 * DAY_MS;

/**
 * Signs the certificate that people trust. It can vouch for private names, `publicHost`, and
 * nothing else.
 */
export async function signAuthority(key: string, publicHost: string | null): Promise<string> {
  const { name, ...keys } = await readKey(key);
  const certificate = await x509.X509CertificateGenerator.create({
    ...keys,
    ...AUTHORITY_DATES,
    subject: name,
    issuer: name,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      // Name constraints say nothing of mail or of signed programs.
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
      nameConstraints(publicHost),
    ],
  });
  return `${certificate.toString('pem')}\n`;
}

/**
 * Signs the certificate that the listener presents. It holds the authority's own key, because curl
 * and git can pin only the key that a server presents, and one fingerprint has to serve them all.
 */
export async function signServer(key: string, hosts: string[], now: number): Promise<string> {
  const { name, ...keys } = await readKey(key);
  const certificate = await x509.X509CertificateGenerator.create({
    ...keys,
    notBefore: new Date(now - SERVER_MARGIN_MS),
    notAfter: new Date(now + SERVER_MARGIN_MS),
    // GnuTLS would take a common name for a host's, and hold it against the constraints.
    subject: 'O=Skilldesk',
    issuer: name,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
      new x509.SubjectAlternativeNameExtension(
        hosts.map((value) => ({ type: isIPv4(value) ? 'ip' : 'dns', value })),
      ),
    ],
  });
  return `${certificate.toString('pem')}\n`;
}

function nameConstraints(publicHost: string | null): x509.Extension {
  const subtree = (name: Partial<asn.GeneralName>) =>
    new asn.GeneralSubtree({ base: new asn.GeneralName(name) });
  const permittedSubtrees = new asn.GeneralSubtrees([
    ...PRIVATE_DOMAINS.map((dNSName) => subtree({ dNSName })),
    ...PRIVATE_RANGES.map((iPAddress) => subtree({ iPAddress })),
  ]);
  const constraints = new asn.NameConstraints({ permittedSubtrees });
  if (publicHost && isIPv4(publicHost)) {
    permittedSubtrees.push(subtree({ iPAddress: `${publicHost}/32` }));
  } else if (publicHost) {
    // A permitted name takes in all below it, and a machine may be called "studio" or "dev".
    permittedSubtrees.push(subtree({ dNSName: publicHost }));
    constraints.excludedSubtrees = new asn.GeneralSubtrees([
      subtree({ dNSName: `.${publicHost}` }),
    ]);
  }
  return new x509.Extension(asn.id_ce_nameConstraints, true, AsnConvert.serialize(constraints));
}

async function readKey(key: string) {
  const publicKey = createPublicKey(key);
  const privateBytes = createPrivateKey(key).export({ type: 'pkcs8', format: 'der' });
  return {
    name: `CN=Skilldesk ${fingerprintOfKey(publicKey).slice(0, 8)}`,
    publicKey: new x509.PublicKey(publicKey.export({ type: 'spki', format: 'der' })),
    signingKey: await crypto.subtle.importKey('pkcs8', privateBytes, ALGORITHM, false, ['sign']),
    signingAlgorithm: ALGORITHM,
  };
}
