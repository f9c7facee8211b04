/** For a button that steps through its choices, round and round. */
export function nextOf<Choice>(choices: readonly Choice[], current: Choice, step = 1): Choice {
  return choices[(choices.indexOf(current) + step + choices.length) % choices.length];
}
