import { existsSync } from 'node:fs';

/** Where Debian, Fedora and openSUSE gather the authorities that they trust. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem',
  '/etc/ssl/ca-bundle.pem',
];

/**
 * The variables under which Electron's downloader follows the proxy and trusts what the system trusts.
 * By itself it does neither. `proxy` is for messages, and has no name or password.
 */
export function downloadEnvironment() {
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env, ELECTRON_GET_USE_PROXY: '1', NODE_USE_SYSTEM_CA: '1' };
  // A Node from conda-forge looks for the system's authorities in its own folder.
  env.SSL_CERT_FILE ||= BUNDLES.find(existsSync);

  let proxy;
  for (const name of ['http_proxy', 'https_proxy']) {
    const typed = (process.env[name] || process.env[name.toUpperCase()])?.trim();
    if (!typed) continue;
    // The downloader takes only a strict URL, and otherwise goes direct without a word.
    const [, scheme = 'http://', user, password = '', host = ''] =
      /^(\w+:\/\/)?(?:([^:]*)(?::(.*))?@)?(.*)$/s.exec(typed) ?? [];
    const login = user === undefined ? '' : `${encodeOnce(user)}:${encodeOnce(password)}@`;
    env[name] = scheme + login + host;
    proxy = URL.parse(scheme + host)?.host;
  }
  return { env, proxy };
}

/** @param {string} text */
function encodeOnce(text) {
  return encodeURIComponent(text).replace(/%25([\da-f]{2})/gi, '%$1');
}
