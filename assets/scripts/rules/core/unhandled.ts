/** For the end of a `switch` that returns nothing: a case that is left out is then a compile error. */
export function unhandled(left: never): never {
  throw new Error(`Nothing handles ${JSON.stringify(left)}`);
}
