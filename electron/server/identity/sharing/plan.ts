import { failure } from '#shared/identity/errors.ts';
import type { Sharing, SharingSettings } from '#shared/identity/sharing/routes.ts';
import { readCertificate } from './own-certificate.ts';

const ALL_INTERFACES = '0.0.0.0';
const LAST_PORT = 65_535;

export type Plan = ReturnType<typeof planListener>;

/**
 * Works out what the settings come to on the network as it is now. The listener reopens when
 * `socket` changes.
 */
export function planListener(
  settings: SharingSettings,
  interfaces: Sharing['interfaces'],
  localPort: number,
) {
  const { interface: name, publicUrl, trustedProxies } = settings;
  const chosen = interfaces.filter((found) => name === '' || found.name === name);
  if (name !== '' && !chosen[0]) throw failure('sharing_interface_down', { name });

  if (settings.plainHttp && settings.certificateFile) throw failure('sharing_plain_and_certified');
  const { tls, certifiedName } = readCertificate(settings);
  const port = settings.port ?? (localPort === 0 || localPort === LAST_PORT ? 0 : localPort + 1);
  const host = name === '' ? ALL_INTERFACES : (chosen[0]?.address ?? '');
  const encryption = encryptionOf(settings);
  return {
    socket: { host, port, encryption, trustedProxies, publicUrl: publicUrl || undefined },
    /** The owner's own certificate. */
    tls,
    hostName: settings.hostName.replace(/\.$/, '') || certifiedName,
    /** The address that stands in for a name. */
    address: chosen[0]?.address ?? '127.0.0.1',
    outwardAddresses: chosen.flatMap(({ address, isLoopback }) => (isLoopback ? [] : address)),
  };
}

function encryptionOf(settings: SharingSettings): NonNullable<Sharing['encryption']> {
  if (settings.certificateFile) return 'certificate';
  if (settings.plainHttp) return 'none';
  return settings.publicUrl ? 'proxy' : 'automatic';
}
