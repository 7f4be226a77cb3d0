// The lint rules that keep the domains apart. docs/architecture.md explains them.
import { dirname, join, relative, sep } from 'node:path';

/** Each may import only from those before it, in any layer. */
const DOMAINS = [
  'platform',
  'identity',
  'registry',
  'mcp',
  'delivery',
  'personal',
  'trials',
  'app',
];

const ROOT = join(import.meta.dirname, '..');
const IN_A_LAYER = /^(?:shared|renderer|electron\/(?:core|server|cli))\/([^/]+)/;
/** `renderer/ui` knows nothing of the product, so every domain may use it. */
const NO_DOMAIN = ['ui'];

/** @param {string} file */
const folderOf = (file) => IN_A_LAYER.exec(relative(ROOT, file).replaceAll(sep, '/'))?.[1];

/**
 * @param {string} file
 * @param {unknown} source
 */
function importedFolder(file, source) {
  if (typeof source !== 'string') return undefined;
  if (source.startsWith('.')) return folderOf(join(dirname(file), source));
  return /^#(?:shared|core|server|renderer)\/([^/]+)/.exec(source)?.[1];
}

/** @type {import('eslint').Rule.RuleModule} */
const importOrder = {
  create(context) {
    const own = folderOf(context.filename);
    if (own === undefined || NO_DOMAIN.includes(own)) return {};
    /** @param {import('eslint').Rule.Node & { value?: unknown }} node */
    function check(node) {
      const other = importedFolder(context.filename, node.value);
      if (other === undefined || DOMAINS.indexOf(other) <= DOMAINS.indexOf(own ?? '')) return;
      const message = `${own} may not import from ${other}, which comes later. Use a hook or an extension point.`;
      context.report({ node, message });
    }
    return {
      Program(node) {
        if (DOMAINS.includes(own)) return;
        context.report({ node, message: `Put this file in a domain: ${DOMAINS.join(', ')}.` });
      },
      ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source':
        check,
      ':matches(TSImportType, TSModuleDeclaration) > Literal': check,
    };
  },
};

/** @type {import('eslint').Rule.RuleModule} */
const ownTables = {
  create(context) {
    const own = folderOf(context.filename);
    /** The other domains' tables that this file imports, by their local names. */
    const foreign = new Map();
    return {
      ImportDeclaration({ source, specifiers }) {
        const other = importedFolder(context.filename, source.value);
        if (other === own || !String(source.value).endsWith('/tables.ts')) return;
        for (const { local } of specifiers) foreign.set(local.name, other);
      },
      /** @param {import('eslint').Rule.Node & { name: string }} node */
      'CallExpression[callee.property.name=/^(insert|update|delete)$/] > Identifier.arguments'(
        node,
      ) {
        const other = foreign.get(node.name);
        if (!other) return;
        const message = `Only ${other} may write ${node.name}. Call one of its functions.`;
        context.report({ node, message });
      },
    };
  },
};

export const domainRules = { rules: { 'import-order': importOrder, 'own-tables': ownTables } };
