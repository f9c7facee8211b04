/** A stretch of rich text in one colour. A `<br/>` becomes a line feed. */
export interface Run {
  readonly text: string;
  readonly colorHex?: string;
}

const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"', '&apos;': "'" };

export function parseMarkup(markup: string): Run[] {
  const runs: Run[] = [];
  const colors: string[] = [];
  // Splitting on a captured pattern puts the tags at the odd places.
  markup.split(/(<[^<>]*>)/).forEach((part, index) => {
    const colorHex = /^<color\s*=\s*(#[0-9a-f]{6,8})\s*>$/i.exec(part)?.[1];
    if (index % 2 === 0)
      runs.push({
        text: part.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity),
        colorHex: colors[colors.length - 1],
      });
    else if (colorHex) colors.push(colorHex);
    else if (/^<\/c(olor)?>$/.test(part)) colors.pop();
    else if (/^<br\s*\/>$/.test(part)) runs.push({ text: '\n' });
    else throw new Error(`The built-in player's RichText has only <color=#rrggbb> and <br/>, not ${part}.`);
  });
  return runs.filter(({ text }) => text !== '');
}
