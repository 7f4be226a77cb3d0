// Builds the client that a registry hands out: one script with all it needs, in an npm tarball.
import { createTarGzip } from 'nanotar';
import { defineConfig, type Plugin } from 'vite';
import { VERSION } from '../shared/app/version.ts';

const manifest = {
  name: 'skilldesk-client',
  version: VERSION,
  description: 'The command line of a Skilldesk registry',
  type: 'module',
  bin: { skilldesk: 'skilldesk.js' },
  engines: { node: '>=20.15' },
};

const asTarball: Plugin = {
  name: 'as-tarball',
  async generateBundle(_options, bundle) {
    const script = bundle['skilldesk.js'];
    if (script?.type !== 'chunk') throw new Error('The client was not built');
    delete bundle['skilldesk.js'];
    const source = await createTarGzip([
      { name: 'package/package.json', data: JSON.stringify(manifest, null, 2) },
      {
        name: 'package/skilldesk.js',
        data: `#!/usr/bin/env node\n${script.code}`,
        attrs: { mode: '755' },
      },
    ]);
    this.emitFile({ type: 'asset', fileName: 'skilldesk.tgz', source });
  },
};

export default defineConfig({
  plugins: [asTarball],
  ssr: { noExternal: true },
  build: {
    ssr: 'electron/cli/standalone.ts',
    ssrEmitAssets: true,
    outDir: 'out/client',
    target: 'node20',
    minify: true,
    rolldownOptions: { output: { entryFileNames: 'skilldesk.js', codeSplitting: false } },
  },
});
