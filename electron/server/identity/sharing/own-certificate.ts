import { createPrivateKey, X509Certificate } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { failure } from '#shared/identity/errors.ts';
import type { SharingSettings } from '#shared/identity/sharing/routes.ts';
import { because, type CauseKind } from '#shared/platform/errors/causes.ts';

type Field = 'certificateFile' | 'keyFile';

/** Reads the owner's own certificate step by step, since OpenSSL's errors name no file and no cause. */
export function readCertificate(settings: SharingSettings) {
  if (!settings.certificateFile && !settings.keyFile) return {};

  const unusable = (field: Field, cause: CauseKind) =>
    failure('sharing_certificate_unusable', because(cause, { field, path: settings[field] }));
  function attempt<Result>(field: Field, cause: CauseKind, step: () => Result): Result {
    try {
      return step();
    } catch {
      throw unusable(field, cause);
    }
  }
  function read(field: Field): string {
    const cause = existsSync(settings[field]) ? 'file_unreadable' : 'file_missing';
    return attempt(field, cause, () => readFileSync(settings[field], 'utf8'));
  }

  if (!settings.certificateFile) throw unusable('certificateFile', 'certificate_missing');
  // One file may hold both the certificate and the key.
  const keyField = settings.keyFile ? 'keyFile' : 'certificateFile';
  const tls = { cert: read('certificateFile'), key: read(keyField) };
  const leaf = attempt('certificateFile', 'not_certificate', () => new X509Certificate(tls.cert));
  const key = attempt(keyField, 'not_key', () => createPrivateKey(tls.key));
  if (!leaf.checkPrivateKey(key)) throw unusable(keyField, 'other_key');
  attempt('certificateFile', 'unfit', () => createSecureContext(tls));

  const certifiedName = /DNS:([\w.-]+)/.exec(leaf.subjectAltName ?? '')?.[1]?.toLowerCase();
  return { tls, certifiedName };
}
