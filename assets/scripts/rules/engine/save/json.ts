// Reads the JSON of a save out of a text that an editor or a chat app may have been at.
export const GAME = 'westward-idle';

const MAX_DEPTH = 32;
const OPENING = `{"game":"${GAME}"`;
const CLOSING = /"checksum":[^}]{0,20}}/;

/** No value in a save holds white space or a curly quote, so all of those (a BOM too) came from outside. */
export function tidy(text: string): string {
  return text.replace(/[\s\u00ad\u200b-\u200f\u2060]/g, '').replace(/[\u201c-\u201f\u00ab\u00bb\uff02]/g, '"');
}

/** From the save's first brace to its last, so that a code fence or a greeting round it does no harm. */
export function withoutSurroundings(json: string): string {
  const rest = json.slice(Math.max(json.indexOf(json.includes(OPENING) ? OPENING : '{'), 0));
  const closing = rest.startsWith(OPENING) ? CLOSING.exec(rest) : null;
  return rest.slice(0, closing ? closing.index + closing[0].length : rest.lastIndexOf('}') + 1 || undefined);
}

export function isTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (const sign of json.match(/\\.|["[\]{}]/g) ?? []) {
    if (sign === '"') inString = !inString;
    else if (!inString && sign.length === 1) depth += sign === '[' || sign === '{' ? 1 : -1;
    if (depth > MAX_DEPTH) return true;
  }
  return false;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A save begins with the game's name and ends with its checksum: which of the two is there tells what went wrong. */
export function diagnose(json: string): 'not_a_save' | 'cut_off' | 'damaged' {
  const begins = json.includes(OPENING) || OPENING.startsWith(json);
  if (begins) return CLOSING.test(json) ? 'damaged' : 'cut_off';
  return /[}\]],"checksum":"[0-9a-f]{8}"}/.test(json) ? 'cut_off' : 'not_a_save';
}
