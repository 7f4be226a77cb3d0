import { isSecretName } from '#shared/mcp/servers/masking.ts';
import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { mapValues } from '#shared/platform/map-values.ts';

/** Rewrites an entry of OpenCode's or Zed's, whose shapes differ, in the keys of the other clients. */
export function inCommonShape(entry: JsonObject): JsonObject {
  const isOpenCodes = Array.isArray(entry.command) || entry.type === 'remote';
  return isOpenCodes ? fromOpenCode(withDollars(entry) as JsonObject) : fromZed(entry);
}

function fromOpenCode({ command, environment, timeout, ...entry }: JsonObject): JsonObject {
  const [program, ...args] = [command, entry.args ?? []].flat();
  // A plain number limits the listing of tools, which is part of connecting here.
  const { startup, execution, ...others } = isJsonObject(timeout) ? timeout : { startup: timeout };
  return {
    ...entry,
    ...Object.fromEntries(Object.entries(others).map(([key, ms]) => [`timeout.${key}`, ms])),
    // OpenCode tries both of the remote transports.
    type: entry.type === 'remote' ? undefined : entry.type,
    command: program,
    args,
    env: environment ?? entry.env,
    startup_timeout_ms: startup,
    timeout: execution,
  };
}

/** OpenCode writes `{env:NAME}` and `{file:path}`. No file is read: its content is asked for. */
function withDollars(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withDollars);
  if (isJsonObject(value)) return mapValues(value, withDollars);
  if (typeof value !== 'string') return value;
  return value.replace(/(?<!\$)\{(env|file):([^{}]+)\}/g, (written, kind, named: string) => {
    if (kind === 'env') return `$${written}`;
    const id = fileNameOf(named)
      .replace(/[^\w-]+/g, '-')
      .replace(/^-/, '');
    return `\${input:${isSecretName(id) ? id : `${id}-secret`}}`;
  });
}

/** Zed's older files have the program, its arguments and its variables inside `command`. */
function fromZed({ source, settings, ...entry }: JsonObject): JsonObject {
  const { path, ...inner } = isJsonObject(entry.command) ? entry.command : { path: entry.command };
  return {
    ...entry,
    ...inner,
    command: path,
    source: source === 'custom' ? undefined : source,
    settings: isJsonObject(settings) && Object.keys(settings).length === 0 ? undefined : settings,
  };
}
