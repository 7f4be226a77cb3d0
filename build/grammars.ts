// Puts the parser's WebAssembly beside a bundle, and adds the grammars to the bundle's licences.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE = '@vscode/tree-sitter-wasm';

/** Each grammar with its copyright, which the package that compiles them leaves out. All are MIT. */
const GRAMMARS = {
  bash: '2017 Max Brunsfeld',
  javascript: '2014 Max Brunsfeld',
  powershell: '2023 Airbus CERT',
  python: '2016 Max Brunsfeld',
  tsx: '2017 Max Brunsfeld',
  typescript: '2017 Max Brunsfeld',
};

const read = (specifier: string) => readFileSync(createRequire(import.meta.url).resolve(specifier));

export const withGrammars: Plugin = {
  name: 'with-grammars',
  generateBundle: {
    // After the licences are gathered.
    order: 'post',
    handler(_options, bundle) {
      const grammars = Object.keys(GRAMMARS).map(
        (name) => `${PACKAGE}/wasm/tree-sitter-${name}.wasm`,
      );
      for (const file of ['web-tree-sitter/web-tree-sitter.wasm', ...grammars]) {
        this.emitFile({ type: 'asset', fileName: basename(file), source: read(file) });
      }

      const licences = bundle['THIRD-PARTY.md'];
      if (licences?.type !== 'asset') {
        this.error('The bundle has no THIRD-PARTY.md to add the grammars to');
      }
      const notices = Object.entries(GRAMMARS).map(
        ([name, holder]) => `- tree-sitter-${name}.wasm: Copyright (c) ${holder}`,
      );
      licences.source = [
        Buffer.from(licences.source).toString(),
        `## ${PACKAGE} (MIT)`,
        notices.join('\n'),
        read(`${PACKAGE}/LICENSE`).toString(),
      ].join('\n\n');
    },
  },
};
