import type { Plugin } from 'vite';

/** Cuts `@property({ … })` down to `@property`: only Creator's inspector reads its type and tooltip. */
export async function withoutInspectorData(): Promise<Plugin> {
  const { parseSync, Visitor } = await import('vite');
  return {
    name: 'without-inspector-data',
    enforce: 'pre',
    transform: {
      filter: { id: /\.ts$/, code: '@property(' },
      handler(source, id) {
        let code = source;
        new Visitor({
          Decorator({ expression: call }) {
            if (call.type !== 'CallExpression' || call.callee.type !== 'Identifier') return;
            if (call.callee.name !== 'property') return;
            // Blanked and not removed, so that an error still names the right line.
            const blanks = source.slice(call.callee.end, call.end).replace(/[^\n]/g, ' ');
            code = code.slice(0, call.callee.end) + blanks + code.slice(call.end);
          },
        }).visit(parseSync(id, source).program);
        return { code, map: null };
      },
    },
  };
}
