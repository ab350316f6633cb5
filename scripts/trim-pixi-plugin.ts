/**
 * Pixi's renderer imports every system that it has, and a bundler can drop neither those nor the
 * methods of a class. This leaves out of the site what `unused-pixi.ts` lists, and puts
 * `pixi-stand-ins.ts` in place of some of the rest.
 */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type ESTree, normalizePath, type Plugin, parseSync, Visitor } from 'vite';
import { STAND_INS } from './pixi-stand-ins.ts';
import { IDLE_FUNCTIONS, UNUSED_MEMBERS, UNUSED_MODULES } from './unused-pixi.ts';

function inertExports(source: string): string {
  const names = /^export \{ (.+) \};$/m.exec(source)?.[1]?.split(', ') ?? [];
  return names
    .map((name) => `export class ${name} { static extension = { type: [] }; }`)
    .join('\n');
}

/** A function, or a method or accessor of a class or an object. */
interface Definition {
  readonly name: string;
  readonly whole: ESTree.Span;
  readonly body: ESTree.Span;
}

/** In the order of the source. Fails the build if a new Pixi has nothing of one of these names. */
function findDefinitions(source: string, list: string): Definition[] {
  const names = list.trim().split(/\s+/);
  const found: Definition[] = [];
  function note(name: string, whole: ESTree.Span, body: ESTree.Span | null): void {
    if (body && names.includes(name)) found.push({ name, whole, body });
  }
  function noteMember(member: ESTree.Span & { key: ESTree.Node; value: ESTree.Node }): void {
    const { key, value } = member;
    if (key.type === 'Identifier' && value.type === 'FunctionExpression')
      note(key.name, member, value.body);
  }
  new Visitor({
    MethodDefinition: noteMember,
    Property: noteMember,
    FunctionDeclaration: (node) => note(node.id?.name ?? '', node, node.body),
  }).visit(parseSync('module.mjs', source).program);

  const missing = names.filter((name) => !found.some((definition) => definition.name === name));
  if (missing.length > 0) throw new Error(`Pixi no longer has ${missing.join(', ')}`);
  return found;
}

function withoutMembers(source: string, names: string): string {
  return findDefinitions(source, names).reduceRight(
    // In an object, its comma goes with it.
    (rest, { whole }) => rest.slice(0, whole.start) + rest.slice(whole.end).replace(/^,/, ''),
    source,
  );
}

function withEmptyBodies(source: string, names: string): string {
  return findDefinitions(source, names).reduceRight(
    (rest, { body }) => `${rest.slice(0, body.start)}{}${rest.slice(body.end)}`,
    source,
  );
}

export function trimPixi(): Plugin {
  const lib = dirname(createRequire(import.meta.url).resolve('pixi.js'));
  const standIns = new Map<string, string>();

  /** Reading the module fails the build if a new Pixi has moved it. */
  function replace(module: string, rewrite: (source: string) => string): void {
    const path = normalizePath(join(lib, `${module}.mjs`));
    standIns.set(path, rewrite(standIns.get(path) ?? readFileSync(path, 'utf8')));
  }
  for (const module of UNUSED_MODULES) replace(module, inertExports);
  for (const [module, names] of Object.entries(UNUSED_MEMBERS)) {
    replace(module, (source) => withoutMembers(source, names));
  }
  for (const [module, names] of Object.entries(IDLE_FUNCTIONS)) {
    replace(module, (source) => withEmptyBodies(source, names));
  }
  for (const [module, code] of Object.entries(STAND_INS)) replace(module, () => code);

  return {
    name: 'trim-pixi',
    apply: 'build',
    load: {
      filter: { id: /node_modules\/pixi\.js\// },
      handler: (id: string) => standIns.get(id),
    },
  };
}
