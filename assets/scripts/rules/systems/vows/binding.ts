// A vow's course: it is chosen, binds at a rebirth, and is kept or given up.
import { LEADER, type HeroId } from '../../../data/heroes';
import { tierRow, type VowId, type VowTier } from '../../../data/vows';
import type { Game, GameState, Refusal, Stage, WinKind } from '../../core';
import { addItem, idsOf, lineupWith, refit, seat, sittingOut, standsAs } from '../../party';
import { rankedCompanions } from '../recruit';
import { chosenVow, vowRefusal } from './tiers';

/** With `null`, the next life takes none. */
export function chooseVow(game: Game, id: VowId | null): Refusal | undefined {
  const refusal = id === null ? undefined : vowRefusal(game.state, id);
  if (refusal) return refusal;
  game.state.vows.next = id;
  game.emit?.({ type: 'VowsChanged' });
}

/** The party as it stands, with the strongest who could fight in the place of each who could not. */
export function partyUnder(state: GameState, vow: VowTier): HeroId[] {
  const bound = { ...state, vow };
  const bench = rankedCompanions(bound, idsOf(state.party));
  return state.party.reduce((party, { id }, place) => {
    const sitting = sittingOut(bound, party);
    if (id === LEADER || !sitting.includes(id)) return party;
    const others = bench.filter((other) => !party.includes(other)).map((other) => lineupWith(party, other, place));
    return others.find((each) => sittingOut(bound, each).length < sitting.length) ?? party;
  }, idsOf(state.party));
}

function fightAfresh(game: Game): void {
  refit(game);
  game.hooks.onPartyChanged.forEach((hook) => hook(game, 'regrouped'));
  game.emit?.({ type: 'VowsChanged' });
}

/** A vow that the last life did not keep ends with it. */
export function beginLife(game: Game): void {
  const { state } = game;
  const vow = chosenVow(state) ?? null;
  state.vow = vow;
  state.vows.next = null;
  if (vow) {
    state.vows.boundAt = state.now;
    const party = partyUnder(state, vow);
    if (!standsAs(state, party)) seat(game, party);
  }
  fightAfresh(game);
}

export function giveUpVow(game: Game): Refusal | undefined {
  if (!game.state.vow) return { reason: 'no_vow' };
  game.state.vow = null;
  fightAfresh(game);
}

/** A sweep is no fight, and reaches stages that this life has not. */
export function keepVowAt(game: Game, stage: Stage, win: WinKind): void {
  const { state } = game;
  const { vow, vows } = state;
  if (!vow || win === 'swept') return;
  const { goal, reward } = tierRow(vow);
  if (stage.id < goal) return;

  state.vow = null;
  state.totals.vowsKept += 1;
  vows.kept = { ...vows.kept, [vow.id]: vow.tier };
  vows.untold.push(vow);
  // It was chosen as another try at this tier.
  if (vows.next === vow.id) vows.next = null;
  if (reward.kind === 'gift') addItem(game, reward.gift);
  refit(game);
  game.emit?.({ type: 'VowsChanged' });
}

export function dismissKeptVow(game: Game): Refusal | undefined {
  if (!game.state.vows.untold.shift()) return { reason: 'no_vow' };
  game.emit?.({ type: 'VowsChanged' });
}
