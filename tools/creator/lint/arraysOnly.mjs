/** In loose mode, Babel turns `[...x]` into `[].concat(x)` and `[a] = x` into `x[0]`. Only arrays survive that. */
export const arraysOnly = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      notArray: "Creator's builds spread and destructure only arrays: use Array.from.",
      holes: "Creator's builds keep the holes of a spread Array(n): use Array.from({ length: n }).",
    },
  },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();
    const requireArray = (node) => {
      if (!checker.isArrayLikeType(services.getTypeAtLocation(node))) context.report({ node, messageId: 'notArray' });
    };
    return {
      ':not(ObjectExpression) > SpreadElement'({ argument }) {
        if (argument.callee?.name === 'Array') context.report({ node: argument, messageId: 'holes' });
        else requireArray(argument);
      },
      ArrayPattern(node) {
        requireArray(node.parent.type === 'AssignmentExpression' ? node.parent.right : node);
      },
    };
  },
};
