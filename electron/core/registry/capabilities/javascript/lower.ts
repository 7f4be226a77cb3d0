import type { SyntaxNode } from '../parser.ts';
import {
  block,
  declare,
  is,
  literalOf,
  mix,
  name,
  NOTHING,
  optional,
  steps,
  unescape,
  type Expression,
  type FunctionExpression,
  type Parameter,
  type Program,
  type RecordExpression,
} from '../program/expressions.ts';

const TYPES_ONLY =
  /^(?:interface|type_alias|ambient)_declaration$|^type_(?:annotation|arguments)$|signature$/;
const COMPARISON = /^(?:[=!]==?|[<>]=?|instanceof)$/;

/** Reduces JavaScript's and TypeScript's syntax to the language that `trace` runs. */
export function lowerJavaScript(root: SyntaxNode): Program {
  const imports: Program['imports'] = [];
  const names = new Set<string>();
  let size = 0;

  const field = (node: SyntaxNode, key: string) => lower(node.childForFieldName(key));
  const all = (node: SyntaxNode) => node.namedChildren.map(lower);
  const has = (node: SyntaxNode, type: string) => node.children.some((one) => one.type === type);

  function lower(node: SyntaxNode | undefined): Expression {
    if (!node) return null;
    size++;
    const { line } = node;
    switch (node.type) {
      case 'identifier':
      case 'shorthand_property_identifier':
      case 'this':
      case 'super':
        names.add(node.text);
        return name(node.text);
      case 'meta_property':
        return name(node.text);
      case 'number':
      case 'property_identifier':
      case 'private_property_identifier':
      case 'string_fragment':
        return literalOf(node.text);
      case 'escape_sequence':
        return unescape(node.text);
      case 'null':
      case 'undefined':
      case 'false':
        return NOTHING;
      case 'string':
        return literalOf(unescape(node.text.slice(1, -1)));
      case 'template_string':
        return { op: 'text', parts: ['', '', ...all(node)] };
      case 'member_expression':
        names.add(node.childForFieldName('property')?.text ?? '');
        return { op: 'get', of: field(node, 'object'), key: field(node, 'property'), line };
      case 'subscript_expression':
        return { op: 'get', of: field(node, 'object'), key: field(node, 'index'), line };
      case 'call_expression':
      case 'new_expression':
        return lowerCall(node);
      case 'binary_expression':
        return operate(node, field(node, 'left'), field(node, 'right'));
      case 'ternary_expression': {
        const [test = null, ...parts] = all(node);
        return steps([test, { op: 'either', parts }]);
      }
      case 'update_expression':
        return assign(node.childForFieldName('argument'), null, false);
      case 'unary_expression':
        return steps([...all(node), null]);
      case 'parenthesized_expression':
      case 'await_expression':
      case 'non_null_expression':
      case 'as_expression':
      case 'satisfies_expression':
      case 'template_substitution':
      case 'computed_property_name':
        return lower(node.namedChildren[0]);
      case 'array':
        return { op: 'list', parts: all(node) };
      case 'spread_element':
        return { op: 'spread', of: steps(all(node)) };
      case 'object':
      case 'enum_body':
        return lowerRecord(node);
      case 'enum_declaration':
        return assign(node.childForFieldName('name'), field(node, 'body'), true);
      case 'variable_declarator': {
        const value = node.childForFieldName('value');
        const target = node.childForFieldName('name');
        const made = value ? lower(value) : NOTHING;
        if (is(made, 'function')) made.name = target?.text;
        return assign(target, made, true);
      }
      case 'assignment_expression':
        return assign(node.childForFieldName('left'), field(node, 'right'), false);
      case 'augmented_assignment_expression':
        return assign(
          node.childForFieldName('left'),
          operate(node, field(node, 'left'), field(node, 'right')),
          false,
        );
      case 'arrow_function':
      case 'function_expression':
      case 'generator_function':
        return lowerFunction(node);
      case 'function_declaration':
      case 'generator_function_declaration':
        return assign(node.childForFieldName('name'), lowerFunction(node), true);
      case 'class':
        return lowerClass(node);
      case 'class_declaration':
      case 'abstract_class_declaration':
        return assign(node.childForFieldName('name'), lowerClass(node), true);
      case 'return_statement':
        return { op: 'return', value: steps(all(node)) };
      case 'yield_expression':
        return { op: 'return', value: { op: 'list', parts: all(node) } };
      case 'if_statement': {
        const arms = [field(node, 'consequence'), field(node, 'alternative')];
        return block([field(node, 'condition'), { op: 'branch', arms }]);
      }
      case 'for_in_statement': {
        const item: Expression = { op: 'item', of: field(node, 'right') };
        return block([
          assign(node.childForFieldName('left'), item, true),
          optional(field(node, 'body')),
        ]);
      }
      case 'for_statement':
      case 'while_statement':
      case 'catch_clause':
      case 'switch_case':
      case 'switch_default':
        return optional(block(all(node)));
      case 'import_statement':
        return lowerImport(node);
      case 'export_statement':
        return lowerExport(node);
      case 'program':
      case 'statement_block': {
        const statements = node.namedChildren;
        return block(
          [...statements.filter(isHoisted), ...statements.filter((one) => !isHoisted(one))].map(
            lower,
          ),
        );
      }
      case 'sequence_expression':
        return steps(all(node));
      default:
        return TYPES_ONLY.test(node.type) || node.type === 'regex' ? null : block(all(node));
    }
  }

  function operate(node: SyntaxNode, left: Expression, right: Expression): Expression {
    const operator = node.childForFieldName('operator')?.type ?? '';
    if (/^\+=?$/.test(operator)) return { op: 'text', parts: [left, right] };
    if (/^(?:\|\||\?\?)/.test(operator)) return { op: 'default', parts: [left, right] };
    if (operator.startsWith('&&')) return steps([left, right]);
    if (operator === 'in') {
      return steps([{ op: 'get', of: right, key: left, line: node.line }, null]);
    }
    return COMPARISON.test(operator) ? steps([left, right, null]) : mix([left, right]);
  }

  function lowerCall(node: SyntaxNode): Expression {
    const target = node.childForFieldName('function') ?? node.childForFieldName('constructor');
    const given = node.childForFieldName('arguments');
    const args = given?.type === 'arguments' ? all(given) : given ? [lower(given)] : [];
    const line = target?.childForFieldName('property')?.line ?? node.line;
    const isImport =
      target?.type === 'import' || (target?.type === 'identifier' && target.text === 'require');
    const [module] = args;
    if (isImport && typeof module === 'string') return importOf(module, line);
    if (isImport) return { op: 'call', callee: name('import'), args, line };
    const callee: Expression =
      target?.type === 'super'
        ? { op: 'get', of: name('super'), key: 'constructor', line }
        : lower(target);
    return { op: 'call', callee, args, line };
  }

  function lowerRecord(node: SyntaxNode): RecordExpression {
    const entries = node.namedChildren.map((entry) => {
      const { type, line } = entry;
      if (type === 'pair') return { key: field(entry, 'key'), value: field(entry, 'value'), line };
      if (type === 'method_definition') {
        return { key: field(entry, 'name'), value: lowerFunction(entry), line };
      }
      if (type === 'enum_assignment') {
        return { key: field(entry, 'name'), value: field(entry, 'value'), line };
      }
      if (type === 'spread_element') return { value: steps(all(entry)), line };
      return { key: entry.text, value: lower(entry), line };
    });
    return { op: 'record', entries };
  }

  function assign(
    target: SyntaxNode | undefined,
    value: Expression,
    declares: boolean,
  ): Expression {
    if (!target) return value;
    const { type, line } = target;
    if (
      type === 'identifier' ||
      type === 'type_identifier' ||
      type === 'shorthand_property_identifier_pattern'
    ) {
      return { op: 'assign', name: target.text, value, declares };
    }
    if (type.endsWith('assignment_pattern')) {
      const parts = [value, field(target, 'right')];
      return assign(target.childForFieldName('left'), { op: 'default', parts }, declares);
    }
    if (type !== 'object_pattern' && type !== 'array_pattern') {
      const place = lower(target);
      return is(place, 'get') ? { ...place, op: 'set', value } : value;
    }
    const whole = `#${target.startIndex}`;
    const parts = target.namedChildren.map((part, index) => {
      const of = name(whole);
      if (part.type === 'rest_pattern') {
        return assign(part.namedChildren[0], type === 'array_pattern' ? mix([of]) : of, declares);
      }
      if (type === 'array_pattern') {
        return assign(part, { op: 'get', of, key: String(index), line }, declares);
      }
      const isPair = part.type === 'pair_pattern';
      const key = isPair ? field(part, 'key') : (part.childForFieldName('left') ?? part).text;
      const inner = isPair ? part.childForFieldName('value') : part;
      return assign(inner, { op: 'get', of, key, line: part.line }, declares);
    });
    return steps([declare(whole, value), ...parts]);
  }

  function lowerFunction(node: SyntaxNode, isMember = false): FunctionExpression {
    const written =
      node.childForFieldName('parameters')?.namedChildren ?? node.childrenForFieldName('parameter');
    const prologue: Expression[] = [];
    const parameters = written.map((one, index): Parameter => {
      const pattern = one.childForFieldName('pattern') ?? one.childForFieldName('left') ?? one;
      const given = one.childForFieldName('value') ?? one.childForFieldName('right');
      const fallback = given && { fallback: lower(given) };
      if (pattern.type === 'rest_pattern') {
        return { name: pattern.namedChildren[0]?.text ?? '', rest: 'list' };
      }
      if (pattern.type !== 'identifier') {
        prologue.push(assign(pattern, name(`#p${index}`), true));
        return { name: `#p${index}`, ...fallback };
      }
      if (has(one, 'accessibility_modifier') || has(one, 'readonly')) {
        const { text: key, line } = pattern;
        prologue.push({ op: 'set', of: name('this'), key, value: name(key), line });
      }
      return { name: pattern.text, ...fallback };
    });
    const body = node.childForFieldName('body');
    const last: Expression =
      body?.type === 'statement_block' ? lower(body) : { op: 'return', value: lower(body) };
    return {
      op: 'function',
      name: node.childForFieldName('name')?.text,
      parameters,
      body: block([...prologue, last]),
      ...((isMember || node.type === 'method_definition') && { self: 'this' }),
      ...(has(node, 'get') && { isGetter: true }),
    };
  }

  function lowerClass(node: SyntaxNode): Expression {
    const heritage = node.children.find(({ type }) => type === 'class_heritage')?.namedChildren[0];
    const base = heritage?.childForFieldName('value') ?? heritage;
    const members = (node.childForFieldName('body')?.namedChildren ?? []).flatMap(
      (member): [string, Expression][] => {
        const key = (member.childForFieldName('name') ?? member.childForFieldName('property'))
          ?.text;
        const value = member.childForFieldName('value');
        if (key === undefined) return [[`#${member.startIndex}`, lower(member)]];
        if (member.type === 'method_definition') return [[key, lowerFunction(member)]];
        if (!value) return [];
        return [[key, value.type === 'arrow_function' ? lowerFunction(value, true) : lower(value)]];
      },
    );
    return { op: 'class', bases: base ? [lower(base)] : [], members };
  }

  function importOf(module: string, line: number): Expression {
    if (/^(?:\/|https?:)/.test(module)) {
      return { op: 'call', callee: name('import'), args: [module], line };
    }
    imports.push({ module, line });
    if (module !== 'dotenv/config') return { op: 'import', module };
    return { op: 'call', callee: { op: 'import', module: 'dotenv.config' }, args: [], line };
  }

  function sourceOf(node: SyntaxNode): Expression | undefined {
    const source = node.childForFieldName('source');
    return source && importOf(source.text.slice(1, -1), node.line);
  }

  function lowerImport(node: SyntaxNode): Expression {
    if (has(node, 'type')) return null;
    const [clause, { line }] = [node.namedChildren[0], node];
    if (clause?.type === 'import_require_clause') {
      return assign(clause.namedChildren[0], sourceOf(clause) ?? null, true);
    }
    const of = sourceOf(node) ?? null;
    const bindings = (clause?.type === 'import_clause' ? clause.namedChildren : []).flatMap(
      (part) => {
        if (part.type === 'namespace_import') return assign(part.namedChildren[0], of, true);
        if (part.type === 'identifier') {
          return declare(part.text, { op: 'call', callee: name('#default'), args: [of], line });
        }
        return specifiersOf(part).map(({ inner, outer }) =>
          declare(outer, { op: 'get', of, key: inner, line }),
        );
      },
    );
    return block([of, ...bindings]);
  }

  function lowerExport(node: SyntaxNode): Expression {
    if (has(node, 'type')) return null;
    const { line } = node;
    const publish = (key: string, value: Expression): Expression => ({
      op: 'set',
      of: name('exports'),
      key,
      value,
      line,
    });
    const declaration = node.childForFieldName('declaration');
    if (has(node, 'default')) {
      return publish('default', lower(declaration ?? node.childForFieldName('value')));
    }
    if (declaration) {
      const declared = [declaration, ...declaration.namedChildren].flatMap((one) =>
        one === declaration || one.type === 'variable_declarator'
          ? (one.childForFieldName('name')?.text ?? [])
          : [],
      );
      return block([lower(declaration), ...declared.map((key) => publish(key, name(key)))]);
    }
    const [of, clause] = [
      sourceOf(node),
      node.children.find(({ type }) => type === 'export_clause'),
    ];
    if (!clause) {
      const callee: Expression = { op: 'get', of: name('Object'), key: 'assign', line };
      return { op: 'call', callee, args: [name('exports'), of ?? block(all(node))], line };
    }
    return block(
      specifiersOf(clause).map(({ inner, outer }) =>
        publish(outer, of ? { op: 'get', of, key: inner, line } : name(inner)),
      ),
    );
  }

  const body = lower(root);
  return { ecosystem: 'node', body, imports, names: [...names], size };
}

function isHoisted(node: SyntaxNode): boolean {
  const { type } = node.childForFieldName('declaration') ?? node;
  return type === 'import_statement' || type.endsWith('function_declaration');
}

function specifiersOf(clause: SyntaxNode): { inner: string; outer: string }[] {
  return clause.namedChildren.map((specifier) => {
    const inner = specifier.childForFieldName('name')?.text ?? '';
    return { inner, outer: specifier.childForFieldName('alias')?.text ?? inner };
  });
}
