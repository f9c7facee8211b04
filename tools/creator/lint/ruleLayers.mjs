import { readFileSync } from 'node:fs';
import path from 'node:path';

/** Each may import those in the rows above it. The systems stand where the star is, in the order of their list. */
const LAYERS = [['core'], ['combat', 'world'], ['party'], '*', ['engine']];

const RULES_DIR = /^(.*[\\/]assets[\\/]scripts[\\/]rules)(?:[\\/](.*))?$/;

function systemsIn(rulesDir) {
  const source = readFileSync(path.join(rulesDir, 'engine/systems.ts'), 'utf8');
  const names = source.slice(source.indexOf('export const SYSTEMS')).match(/\w+(?=System\b)/g);
  const folderOf = (name) => source.match(new RegExp(`\\b${name}System } from '\\.\\./(systems/[^']+)'`))?.[1];
  return names.flatMap((name) => folderOf(name) ?? []);
}

/** The layer or system that a path lies in, and whether the path is its front. Nothing, outside the rules' folders. */
function unitOf(file) {
  const [, rulesDir, inside = ''] = file.replace(/\.ts$/, '').match(RULES_DIR) ?? [];
  const steps = inside.split(path.sep).filter((step) => step !== 'index');
  if (!rulesDir || !steps[0]) return undefined;
  const depth = steps[0] === 'systems' ? 2 : 1;
  return { rulesDir, name: steps.slice(0, depth).join('/'), isFront: steps.length === depth };
}

export const ruleLayers = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      inside: 'Import {{name}} through its front, index.ts.',
      upwards: '{{own}} may not depend on {{name}}, which comes after it: use a hook, or move what they share down.',
      unlisted: '{{own}} is neither a layer nor in the list of systems, engine/systems.ts.',
    },
  },
  create(context) {
    const own = unitOf(context.filename);
    const rows = own && LAYERS.flatMap((row) => (row === '*' ? systemsIn(own.rulesDir).map((name) => [name]) : [row]));
    const rankOf = ({ name }) => rows.findIndex((row) => row.includes(name));
    const isLater = (unit) => own && unit && unit.name !== own.name && rankOf(unit) >= rankOf(own);
    const report = (node, messageId, unit) =>
      context.report({ node, messageId, data: { own: own?.name, name: unit?.name } });

    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    /** Every system adds to `GameState` and `Game`, so one could read a later one's part with no import at all. */
    const checkField = (holder, field) => {
      if (!own || field.type !== 'Identifier') return;
      const [declared] =
        program.getTypeChecker().getPropertyOfType(getTypeAtLocation(holder), field.name)?.declarations ?? [];
      const unit =
        declared?.parent.name?.text === 'GameState'
          ? unitOf(path.resolve(declared.getSourceFile().fileName))
          : undefined;
      if (isLater(unit)) report(field, 'upwards', unit);
    };

    return {
      Program(node) {
        if (own && rankOf(own) < 0) report(node, 'unlisted');
      },
      'Literal.source[value=/^\\./]'(node) {
        const unit = unitOf(path.resolve(path.dirname(context.filename), node.value));
        if (!unit || unit.name === own?.name) return;
        if (isLater(unit)) report(node, 'upwards', unit);
        else if (!unit.isFront) report(node, 'inside', unit);
      },
      'MemberExpression[computed=false]': ({ object, property }) => checkField(object, property),
      'ObjectPattern > Property[computed=false]': ({ parent, key }) => checkField(parent, key),
    };
  },
};
