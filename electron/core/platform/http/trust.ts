import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import tls from 'node:tls';
import { promisify } from 'node:util';
import type { Environment } from './proxy-settings.ts';

/** Where Debian and Alpine, Fedora, openSUSE and the BSDs gather the authorities that they trust. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Node 20 lacks `getCACertificates`. */
const { getCACertificates } = tls as Partial<typeof tls>;
const run = promisify(execFile);

/** Trusts the public authorities that Node carries, and those that this system trusts. */
export async function systemTrust(env: Environment): Promise<tls.SecureContext> {
  return tls.createSecureContext({ ca: await trustedCertificates(env) });
}

export async function trustedCertificates(env: Environment): Promise<string[]> {
  const texts = [
    ...(getCACertificates?.('default') ?? tls.rootCertificates),
    await textOf(env.NODE_EXTRA_CA_CERTS),
    ...(await systemRoots(env).catch(() => [])),
  ];
  // Duplicates are dropped first, since most certificates are in several places and parsing is
  // slow.
  const found = texts.flatMap((text) => text.match(CERTIFICATE) ?? []);
  const distinct = new Map(found.map((pem) => [pem.replace(/\s/g, ''), pem]));
  return [...distinct.values()];
}

async function systemRoots(env: Environment): Promise<string[]> {
  if (process.platform === 'darwin') return getCACertificates?.('system') ?? keychainRoots();
  if (process.platform === 'win32') return getCACertificates?.('system') ?? windowsRoots();
  // Here Node's own list depends on where its OpenSSL was built to look, which may be nowhere.
  const folders = env.SSL_CERT_DIR?.split(delimiter) ?? [];
  const inFolders = await Promise.all(folders.map(filesIn));
  return Promise.all([...BUNDLES, env.SSL_CERT_FILE, ...inFolders.flat()].map(textOf));
}

async function filesIn(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(() => [])).map((name) => join(folder, name));
}

async function textOf(file: string | undefined): Promise<string> {
  return file ? readFile(file, 'latin1').catch(() => '') : '';
}

/** A keychain also holds certificates that are not trusted, so macOS is asked about each. */
async function keychainRoots(): Promise<string[]> {
  const security = (...args: string[]) => run('/usr/bin/security', args);
  const { stdout } = await security('find-certificate', '-a', '-p');
  const folder = await mkdtemp(join(tmpdir(), 'skilldesk-roots-'));
  const ifTrusted = async (pem: string, index: number) => {
    const file = join(folder, `${index}.pem`);
    await writeFile(file, pem);
    return security('verify-cert', '-c', file, '-p', 'ssl', '-l', '-L').then(
      () => pem,
      () => '',
    );
  };
  return Promise.all((stdout.match(CERTIFICATE) ?? []).map(ifTrusted)).finally(() =>
    rm(folder, { recursive: true }),
  );
}

/** The user's store of roots includes the machine's, and those of group policy. */
async function windowsRoots(): Promise<string[]> {
  const script = String.raw`Get-ChildItem Cert:\CurrentUser\Root | ForEach-Object { [Convert]::ToBase64String($_.RawData, 'InsertLineBreaks'); '.' }`;
  // The program is named by its whole path, since Windows looks for a bare name in the current
  // folder first.
  const folder = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32/WindowsPowerShell/v1.0');
  const { stdout } = await run(join(folder, 'powershell.exe'), ['-NoProfile', '-Command', script]);
  return stdout
    .split('.')
    .slice(0, -1)
    .map((body) => `-----BEGIN CERTIFICATE-----\n${body.trim()}\n-----END CERTIFICATE-----`);
}
