import type { Plugin } from 'vite';

/** Fastify and others require these at their top, and a start uses none. */
const RARELY_USED =
  /(?<=(?:let|var) \w+ = )require\("node:(?:child_process|dns\/promises|http2|https|tls|zlib)"\)(?=;)/g;

/** Loads each of Node's rarely used modules when one of its exports is first read. */
export function lazyBuiltins(): Plugin {
  return {
    name: 'lazy-builtins',
    renderChunk: (code) =>
      code.replace(RARELY_USED, 'new Proxy({}, { get: (_target, name) => $&[name] })'),
  };
}
