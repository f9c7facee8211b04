/** GameActivity.smali, as the page sees it. Each call is synchronous, and throws if Android does. */
export interface Bridge {
  /** Stores a value outside the WebView. Null removes it. */
  keep(key: string, value: string | null): void;
  /** All that is kept, as a JSON object. */
  kept(): string;
  copyText(text: string): void;
  /** Opens the document picker. When it closes, the window gets `android-answered`, if a page is there by then. */
  pick(action: PickAction, type: string, suggestedName: string): void;
  /** How the picker closed. Each answer is given once. */
  takeAnswer(): 'picked' | 'cancelled' | undefined;
  writePicked(text: string): void;
  readPicked(mostCharacters: number): string;
  toast(text: string): void;
  quit(): void;
}

type PickAction = `android.intent.action.${'CREATE' | 'OPEN'}_DOCUMENT`;
