import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { domainRules } from './build/domain-rules.js';

const layer = (name) => [`\\#${name}/**`, `../**/${name}/**`];
const [CORE, SERVER, RENDERER] = ['core', 'server', 'renderer'].map(layer);
const HOSTS = ['../**/main/**', '../**/cli/**', '../**/preload/**'];
const [ELECTRON, FASTIFY, NODE] = [['/electron'], ['fastify', '@fastify/*'], ['node:*']];
const SQL = ['drizzle-orm', 'better-sqlite3'];

/** Imports point one way: main, cli → server → core → shared ← renderer. */
const FORBIDDEN_IMPORTS = {
  shared: [CORE, SERVER, RENDERER, HOSTS, ELECTRON, FASTIFY, NODE, SQL, 'vue'],
  'electron/core': [SERVER, RENDERER, HOSTS, ELECTRON, FASTIFY],
  'electron/server': [RENDERER, HOSTS, ELECTRON, SQL],
  'electron/cli': [RENDERER, HOSTS, ELECTRON, SQL],
  'electron/{main,preload}': [RENDERER, SQL],
  renderer: [CORE, SERVER, HOSTS, ELECTRON, NODE],
  'renderer/ui': [
    CORE,
    SERVER,
    HOSTS,
    ELECTRON,
    NODE,
    layer('shared'),
    '\\#renderer/**',
    ...['platform', 'identity', 'registry', 'mcp', 'delivery', 'personal', 'trials', 'app'].map(
      (domain) => `../**/${domain}/**`,
    ),
  ],
};

export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  vue.configs['flat/recommended'],
  {
    files: ['**/*.{ts,vue}'],
    extends: [typescript.configs.strictTypeChecked.filter(({ name }) => !name.endsWith('base'))],
    plugins: { '@typescript-eslint': typescript.plugin },
    languageOptions: {
      parserOptions: {
        projectService: true,
        parser: typescript.parser,
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      'no-undef': 'off',
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidOperator: true },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // Electron's types declare each class twice, which this rule takes for two classes.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      // Vue's types make an optional prop undefined, which the compiler then checks.
      'vue/require-default-prop': 'off',
    },
  },
  {
    // The linter's compiler cannot see the types of components and template refs. vue-tsc checks them.
    files: [
      '**/*.vue',
      'renderer/app/main.ts',
      'renderer/*/domain.ts',
      'renderer/**/library-kind.ts',
    ],
    rules: Object.fromEntries(
      ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
        `@typescript-eslint/no-unsafe-${use}`,
        'off',
      ]),
    ),
  },
  { files: ['**/*.ts'], languageOptions: { parser: typescript.parser } },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  // These pass functions to the page.
  { files: ['tests/**/*.js'], languageOptions: { globals: globals.browser } },
  {
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.js', '.ts', '.vue'],
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'] },
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.js', '.ts', '.vue'] })],
    },
    rules: {
      'import-x/no-cycle': [
        'error',
        { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true },
      ],
      'import-x/no-duplicates': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['{shared,electron,renderer}/**/*.{ts,vue}'],
    plugins: { domains: domainRules },
    rules: { 'domains/import-order': 'error', 'domains/own-tables': 'error' },
  },
  Object.entries(FORBIDDEN_IMPORTS).map(([folder, groups]) => ({
    files: [`${folder}/**/*.{ts,vue}`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ group: groups.flat(), message: 'See the layers in docs/architecture.md.' }],
        },
      ],
    },
  })),
  {
    files: ['renderer/**/*.vue'],
    ignores: ['renderer/ui/**'],
    rules: {
      'vue/no-restricted-html-elements': [
        'error',
        {
          element: ['input', 'select', 'textarea'],
          message: 'Use a field of renderer/ui, which has a label and shows its own error.',
        },
      ],
    },
  },
  {
    files: ['electron/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        {
          globals: ['fetch', 'EventSource', 'WebSocket'].map((name) => ({
            name,
            message: "It ignores the proxy and the system's authorities. Use `context.outgoing`.",
          })),
          checkGlobalObject: true,
          globalObjects: ['global'],
        },
      ],
    },
  },
  {
    files: ['electron/**/*.ts'],
    ignores: ['electron/core/platform/disk/rename.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration[source.value=/^node:fs/] > [imported.name=/^rename/]',
          message: 'Use renameWithRetries, since a rename can fail for a moment on Windows.',
        },
      ],
    },
  },
  prettier,
  { rules: { curly: ['error', 'multi-line'] } },
);
