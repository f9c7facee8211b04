import path from 'node:path';

const LAYERS = ['components', 'state', 'rules', 'data'];

/** Goes by the resolved path, since `../state` may be the state layer or a file of the rules. */
export const importDirection = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      outside: 'Creator builds only what is under assets/.',
      upwards: `Imports run one way: ${LAYERS.join(' → ')}.`,
    },
  },
  create(context) {
    const assetsDir = context.filename.replace(/^(.*[\\/]assets)[\\/].*$/, '$1');
    const partsOf = (file) => path.relative(assetsDir, file).split(path.sep);
    const ownLayer = LAYERS.indexOf(partsOf(context.filename)[1]);
    return {
      'Literal.source[value=/^\\./]'(node) {
        const [top, layer] = partsOf(path.resolve(path.dirname(context.filename), node.value));
        if (top === '..') context.report({ node, messageId: 'outside' });
        else if (LAYERS.indexOf(layer) < ownLayer) context.report({ node, messageId: 'upwards' });
      },
    };
  },
};
