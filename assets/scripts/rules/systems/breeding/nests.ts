// Pairing, and taking the young. Parents keep their posts and places meanwhile.
import { BREEDING } from '../../../data/beasts/breeding';
import { BOX_SIZE } from '../../../data/wilds/tuning';
import { drawWeighted, unlessOpen, type Game, type GameState, type Refusal } from '../../core';
import { lackingItems, takeItems, type Candidate } from '../../party';
import { siteOf } from '../base';
import { enterInCodex, addBeast, beastOf } from '../wilds';
import { broodOdds, speciesOdds, type Chance } from './odds';
import type { Nest } from './state';

export function nestCount({ base }: GameState): number {
  const level = Math.max(0, ...siteOf(base).ofKind.hut.map((hut) => hut.level));
  return level > 0 ? BREEDING.nests[Math.min(level, BREEDING.nests.length) - 1] : 0;
}

/** The one in which a beast is a parent. */
export function nestOf({ breeding }: GameState, uid: number): Nest | undefined {
  return breeding.nests.find(({ parents }) => parents.some((parent) => parent.uid === uid));
}

export function isReady({ now }: GameState, { readyAt }: Nest): boolean {
  return readyAt <= now;
}

/** Why no pair at all could begin now. */
export function nestRefusal(state: GameState): Refusal | undefined {
  const closed = unlessOpen(state, 'breeding');
  if (closed) return closed;
  if (nestCount(state) === 0) return { reason: 'no_hut' };
  return state.breeding.nests.length >= nestCount(state)
    ? { reason: 'nests_taken' }
    : lackingItems(state, BREEDING.cost);
}

export function pairRefusal(state: GameState, first: number, second: number): Refusal | undefined {
  if (!beastOf(state, first) || !beastOf(state, second)) return { reason: 'beast_not_owned' };
  if (first === second) return { reason: 'takes_two' };
  return (nestOf(state, first) ?? nestOf(state, second)) ? { reason: 'nesting_already' } : nestRefusal(state);
}

export function pairBeasts(game: Game, first: number, second: number): Refusal | undefined {
  const { state } = game;
  const refusal = unlessOpen(state, 'breeding') ?? pairRefusal(state, first, second);
  if (refusal) return refusal;

  const [one, other] = [first, second]
    .flatMap((uid) => beastOf(state, uid) ?? [])
    .map(({ uid, species, traits }): Candidate => ({ uid, species, traits: traits.slice() }));
  takeItems(game, BREEDING.cost);
  state.breeding.nests.push({ parents: [one, other], readyAt: state.now + BREEDING.broodMs });
  game.emit?.({ type: 'BeastsPaired' });
}

function drawOne<Value>(game: Game, chances: readonly Chance<Value>[]): Value {
  return drawWeighted(game, 'breeding', chances, ({ percent }) => percent).value;
}

export function youngRefusal(state: GameState, nest: Nest): Refusal | undefined {
  if (!isReady(state, nest)) return { reason: 'young_not_ready' };
  return state.wilds.beasts.length >= BOX_SIZE ? { reason: 'no_room_for_young' } : undefined;
}

/** A nest is named by a parent, so that a second tap cannot reach the next one. */
export function takeYoung(game: Game, parent: number): Refusal | undefined {
  const { state } = game;
  const nest = nestOf(state, parent);
  if (!nest) return { reason: 'no_such_nest' };
  const refusal = youngRefusal(state, nest);
  if (refusal) return refusal;

  const species = drawOne(game, speciesOdds(nest.parents));
  const { uid } = addBeast(game, species, 1, drawOne(game, broodOdds(nest.parents)));
  state.breeding.nests.splice(state.breeding.nests.indexOf(nest), 1);
  state.breeding.raised += 1;
  const prize = enterInCodex(game, species);
  game.emit?.({ type: 'YoungTaken', uid, prize });
}

export function hasYoung(state: GameState): boolean {
  return state.breeding.nests.some((nest) => isReady(state, nest));
}
