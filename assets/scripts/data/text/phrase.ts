/** One text in both languages, side by side so that neither is forgotten. `{name}` marks a value to fill in. */
export type Phrase = readonly [zh: string, en: string];
