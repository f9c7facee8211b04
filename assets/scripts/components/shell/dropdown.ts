import { Enum } from 'cc';

/** The `type` of a property that holds one of these ids. What is saved is the id, and not its place in the list. */
export function dropdown(ids: readonly string[]): Record<string, string> {
  return Enum(Object.fromEntries(ids.map((id) => [id, id])));
}
