const FIRST_CODE = 32;
/** Of the text face's ASCII characters, in hundredths of an em, rounded up. The rest of the face is an em wide. */
const ADVANCES = [
  25, 37, 47, 63, 60, 98, 81, 25, 41, 41, 49, 61, 34, 38, 34, 42, 61, 47, 61, 61, 61, 61, 61, 60, 61, 61, 34, 34, 61,
  61, 61, 49, 99, 76, 72, 71, 80, 67, 66, 77, 87, 44, 44, 78, 65, 101, 82, 79, 69, 79, 77, 61, 71, 83, 74, 111, 74, 71,
  64, 38, 42, 38, 61, 60, 45, 60, 68, 58, 67, 58, 41, 61, 70, 36, 35, 67, 37, 102, 70, 63, 68, 65, 51, 51, 40, 69, 59,
  89, 61, 59, 53, 39, 35, 39, 61,
];

/** The engine has no public way to measure a text before it is drawn. Markup takes no room. */
export function widthEm(text: string): number {
  const plain = text.replace(/<[^>]*>/g, '');
  let hundredths = 0;
  for (let at = 0; at < plain.length; at++) hundredths += ADVANCES[plain.charCodeAt(at) - FIRST_CODE] ?? 100;
  return hundredths / 100;
}
