// The pair that the screen offers. It seeks only what the player lacks, and knows nothing of the bosses ahead.
import { BREEDING } from '../../../data/beasts/breeding';
import { isBredTrait } from '../../../data/beasts/traits';
import type { GameState } from '../../core';
import type { OwnedBeast } from '../wilds';
import { nestOf } from './nests';
import { hybridOf, inheritances, type Pair } from './odds';

/** The chances, added up, of a species that is not in the codex and of a bred trait that no beast has. */
function promiseOf({ wilds }: GameState, pair: Pair): number {
  const hybrid = hybridOf(pair);
  const ways = inheritances(pair);
  const novel = ways.filter((way) =>
    way.some((id) => isBredTrait(id) && !wilds.beasts.some(({ traits }) => traits.includes(id))),
  );
  return (hybrid && !wilds.codex.includes(hybrid) ? BREEDING.hybridPercent : 0) + (100 * novel.length) / ways.length;
}

/** Of the beasts that are in no nest, the two likeliest to raise something new. Nothing, if no two could. */
export function suggestedPair(state: GameState): [OwnedBeast, OwnedBeast] | undefined {
  const free = state.wilds.beasts.filter(({ uid }) => !nestOf(state, uid));
  let best: { pair?: [OwnedBeast, OwnedBeast]; promise: number } = { promise: 0 };
  free.forEach((first, at) => {
    for (const second of free.slice(at + 1)) {
      const promise = promiseOf(state, [first, second]);
      if (promise > best.promise) best = { pair: [first, second], promise };
    }
  });
  return best.pair;
}
