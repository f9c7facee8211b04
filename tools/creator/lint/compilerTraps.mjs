/** Packages that Creator loads as ES modules. It takes any other for CommonJS, which has only a default export. */
const ES_MODULES = ['cc', 'cc/env', 'pako', 'valibot'];

const FROM_COMMON_JS = ['[source.value=/^[^.]/]', ...ES_MODULES.map((name) => `[source.value!="${name}"]`)].join('');
const NAMED = ':matches(ImportSpecifier, ImportNamespaceSpecifier, ExportSpecifier)';
const NOT_A_TYPE = '[importKind!="type"][exportKind!="type"]';

/** The interfaces that systems add to. */
const OPEN_TYPES = '/^(Game|GameState|Hooks|Streams|Commands|Reasons|Events)$/';

/** Syntax that tsc accepts, but that Creator's Babel rejects or silently gets wrong. For `no-restricted-syntax`. */
export const COMPILER_TRAPS = [
  {
    selector: 'ClassBody:has(TSParameterProperty) > PropertyDefinition[value.type!=/Function/] ThisExpression',
    message: 'In Creator, field initializers run before parameter properties are set: assign in the constructor.',
  },
  {
    selector: `${FROM_COMMON_JS}${NOT_A_TYPE} > ${NAMED}${NOT_A_TYPE}`,
    message: 'In Creator, a named import from a CommonJS package is undefined: use the default import.',
  },
  {
    selector: 'Literal.source[value=/^\\..*\\.[jt]s$/]',
    message: 'Creator resolves scripts without an extension.',
  },
  {
    selector: 'MemberExpression[object.type="Super"]:not(CallExpression > .callee)',
    message: "Creator's builds run `super.getter` on the prototype, not on this object: call a method.",
  },
  {
    selector: `Program:has(TSModuleDeclaration TSInterfaceDeclaration[id.name=${OPEN_TYPES}]) ImportSpecifier[importKind="type"][local.name=${OPEN_TYPES}]`,
    message: 'Creator keeps the import of a type that the file also adds to: give it an `import type` of its own.',
  },
  {
    selector: 'ExportSpecifier[exportKind="type"]',
    message: 'Creator cannot compile `export { type X }`: use `export type { X }`.',
  },
  { selector: 'AccessorProperty', message: 'Creator cannot compile `accessor`.' },
  { selector: 'TSSatisfiesExpression', message: 'Creator cannot compile `satisfies`: annotate the type.' },
  {
    selector: 'MethodDefinition[key.type="PrivateIdentifier"]',
    message: 'Creator cannot compile #private methods: use `private`.',
  },
  { selector: 'TSEnumDeclaration[const=true]', message: 'Creator cannot compile `const enum`.' },
  {
    selector: 'Literal[bigint], CallExpression[callee.name="BigInt"]',
    message: "Creator's builds turn `**` into Math.pow, which throws on a BigInt: use numbers.",
  },
];
