import { isUtf8 } from 'node:buffer';
import { getFileNameLowLevel, type Entry } from 'yauzl';
import { failure } from '#shared/registry/errors.ts';
import { UNDECODABLE } from '#shared/registry/files/portable-paths.ts';

const UTF8_FLAG = 0x800;

/** Returns an entry's path with `/` between its names, and refuses one that would leave the package. */
export function readPath(entry: Entry): { path: string; isFolder: boolean } {
  const written = decodeName(entry);
  const segments = written.split('/');
  if (/^(\/|[a-z]:(\/|$))/i.test(written) && written !== '/') {
    throw failure('package_path_escapes', { path: written });
  }
  if (segments.includes('..')) throw failure('package_path_escapes', { path: written });

  const path = segments.filter((segment) => segment !== '' && segment !== '.').join('/');
  return { path, isFolder: written.endsWith('/') || path === '' };
}

/**
 * Names are UTF-8 whether or not the zip says so, since macOS does not. A name that is not keeps its
 * bytes in view, so that two such names stay distinct and each can be reported.
 */
function decodeName({ fileNameRaw, extraFields }: Entry): string {
  const name = getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, false);
  if (!name.includes(UNDECODABLE)) return name;

  const segments = fileNameRaw.toString('latin1').split(/[/\\]/);
  const decoded = segments.map((segment) => {
    const bytes = Buffer.from(segment, 'latin1');
    if (isUtf8(bytes)) return bytes.toString();
    return segment.replace(/[\x80-\xff]/g, (byte) => UNDECODABLE + byte.charCodeAt(0).toString(16));
  });
  return decoded.join('/');
}
