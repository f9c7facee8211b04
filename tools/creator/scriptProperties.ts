import ts from 'typescript';

type Literal = number | string | boolean | null | never[];

/** A field marked `@property`. Types are named as the source names them, with `[]` after an array's. */
export interface ScriptProperty {
  name: string;
  /** What the decorator tells the editor, such as 'Label', 'Node[]' or 'number'. */
  editorType: string | undefined;
  /** What the annotation tells the compiler, less any `| null`. */
  annotatedType: string | undefined;
  /** Annotated `| null`, so it may be left unwired. */
  isOptional: boolean;
  tooltip: string | undefined;
  /** Undefined unless the initializer is a literal. */
  initial: Literal | undefined;
}

const PRIMITIVES: Partial<Record<string, string>> = {
  CCInteger: 'number',
  CCFloat: 'number',
  CCString: 'string',
  CCBoolean: 'boolean',
};

export function readProperty(field: ts.PropertyDeclaration): ScriptProperty | undefined {
  const decorator = ts.getDecorators(field)?.find(({ expression }) => /^property\b/.test(expression.getText()));
  if (!decorator) return undefined;

  const argument = ts.isCallExpression(decorator.expression) ? decorator.expression.arguments.at(0) : undefined;
  const annotation = field.type?.getText();
  return {
    name: field.name.getText(),
    editorType: argument && editorType(argument),
    annotatedType: annotation?.replace(/^readonly | \| null$/g, ''),
    isOptional: annotation?.endsWith(' | null') ?? false,
    tooltip: option(argument, 'tooltip')?.getText().slice(1, -1),
    initial: field.initializer && literal(field.initializer),
  };
}

function option(options: ts.Expression | undefined, key: string): ts.Expression | undefined {
  if (!options || !ts.isObjectLiteralExpression(options)) return undefined;
  return options.properties.filter(ts.isPropertyAssignment).find(({ name }) => name.getText() === key)?.initializer;
}

function editorType(argument: ts.Expression): string | undefined {
  if (ts.isObjectLiteralExpression(argument)) {
    const type = option(argument, 'type');
    return type && editorType(type);
  }
  if (ts.isArrayLiteralExpression(argument)) return editorType(argument.elements[0])?.concat('[]');
  const name = argument.getText();
  return name.startsWith('dropdown(') ? 'string' : (PRIMITIVES[name] ?? name);
}

function literal(expression: ts.Expression): Literal | undefined {
  if (ts.isStringLiteralLike(expression)) return expression.text;
  const text = expression.getText().replace(/[!_]/g, '');
  return /^(null|true|false|\[\]|-?\d+(\.\d+)?)$/.test(text) ? (JSON.parse(text) as Literal) : undefined;
}
