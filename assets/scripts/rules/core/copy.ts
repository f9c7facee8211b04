// Copies and lists that V8 reads quickly. Their layout changes no result.

/** Parsed, because a large object that is built key by key, as a schema's output is, becomes a hash table. */
export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** For a list that each blow reads: `map` makes another kind of array once it is compiled than it did before. */
export function listOf<Each>(length: number, make: (at: number) => Each): Each[] {
  const list: Each[] = [];
  for (let at = 0; at < length; at++) list.push(make(at));
  return list;
}
