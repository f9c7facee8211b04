import path from 'node:path';
import ts from 'typescript';

const importsByProgram = new WeakMap();

function resolve(program, fromFile, specifier) {
  const target = path.resolve(path.dirname(fromFile.fileName), specifier);
  return program.getSourceFile(`${target}.ts`) ?? program.getSourceFile(path.join(target, 'index.ts'));
}

function importsOf(program, file) {
  if (!importsByProgram.has(program)) importsByProgram.set(program, new Map());
  const known = importsByProgram.get(program);
  if (!known.has(file)) {
    const specifiers = file.statements.flatMap(({ moduleSpecifier }) => moduleSpecifier?.text ?? []);
    const own = specifiers.filter((specifier) => ts.isExternalModuleNameRelative(specifier));
    known.set(
      file,
      own.flatMap((specifier) => resolve(program, file, specifier) ?? []),
    );
  }
  return known.get(file);
}

/** The shortest chain of imports from one file to another. */
function chain(program, from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, steps] of chains) {
    if (file === to) return steps;
    for (const next of importsOf(program, file)) if (!chains.has(next)) chains.set(next, [...steps, next]);
  }
}

/** Unlike eslint-plugin-import's `no-cycle`, it counts imports of types: a circle of them ties files together too. */
export const noCircles = {
  meta: { type: 'problem', schema: [], messages: { circle: 'This import closes a circle: {{files}}.' } },
  create(context) {
    const { program } = context.sourceCode.parserServices;
    const own = program.getSourceFile(context.filename);
    return {
      'Literal.source[value=/^\\./]'(node) {
        const imported = resolve(program, own, node.value);
        const steps = imported && chain(program, imported, own);
        if (!steps) return;
        const files = steps.map(({ fileName }) => path.relative(path.dirname(context.filename), fileName));
        context.report({ node, messageId: 'circle', data: { files: files.join(' → ') } });
      },
    };
  },
};
