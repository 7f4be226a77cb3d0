import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { temporaryFolder } from './folders.js';

/** A self-signed certificate for localhost, as the sharing settings name one. */
export function makeCertificate(folder = temporaryFolder()) {
  const [certificateFile, keyFile] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const kind =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test -addext subjectAltName=DNS:localhost,IP:127.0.0.1';
  execFileSync('openssl', [...kind.split(' '), '-out', certificateFile, '-keyout', keyFile], {
    stdio: 'ignore',
  });
  return { certificateFile, keyFile };
}
