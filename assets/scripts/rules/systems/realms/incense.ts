import { INCENSE } from '../../../data/realms';
import { timesPerk, type Game, type GameState, type Refusal, type Source } from '../../core';
import { changeGold, lackingGold, partyProfile } from '../../party';

export function incenseCost({ realm }: GameState): number {
  const stick = realm.incense + 1;
  return INCENSE.firstCost * stick * stick * stick;
}

/** What one more stick really adds to the party's attack. Sticks add to one another, so each is worth less. */
export function incenseGainPercent({ state, hooks }: Readonly<Game>): number {
  const attackWith = (incense: number): number => {
    const { profiles } = partyProfile({ state: { ...state, realm: { ...state.realm, incense } }, hooks });
    return profiles.reduce((sum, { attack }) => sum + attack, 0);
  };
  const attack = attackWith(state.realm.incense);
  return attack === 0 ? 0 : (100 * (attackWith(state.realm.incense + 1) - attack)) / attack;
}

export function burnIncense(game: Game): Refusal | undefined {
  const cost = incenseCost(game.state);
  const refusal = lackingGold(game.state, cost);
  if (refusal) return refusal;

  game.state.realm.incense += 1;
  changeGold(game, -cost);
}

export function incenseSources({ realm: { incense } }: GameState): Source[] {
  return incense > 0 ? [{ kind: 'incense', name: 'realm.incense.title', perk: timesPerk(INCENSE.perk, incense) }] : [];
}
