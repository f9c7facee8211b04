// What the bot does with the buildings that the road opens. It spends only what it has plenty of.
import { ORDERS } from '../../assets/scripts/data/base/caravans';
import { HALL_IDS } from '../../assets/scripts/data/base/pagoda';
import type { Counts } from '../../assets/scripts/data/base/stacks';
import type { Stack } from '../../assets/scripts/data/items';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import { countOf } from '../../assets/scripts/rules/party';
import { caravanOf, ordersOf, storeyCost } from '../../assets/scripts/rules/systems/base';
import { rankBeaten } from '../../assets/scripts/rules/systems/wilds';
import { greenFor, unbeatenLand } from './wilds/squad';

/** For the next realm's aids, the forge and the trough. */
const KEPT: Counts = {
  blank_core: 150,
  realm_pill: 30,
  forge_stone: 200,
  star_iron: 100,
  cloud_silk: 200,
  beast_sinew: 500,
  millet: 500,
  golden_sheaf: 2,
};
/** It dares only the weakest overlord, and only this far. */
const DARED_RANK = 2;

function canSpare(state: GameState, cost: readonly Stack[]): boolean {
  return cost.every(({ item, count }) => countOf(state, item) >= count + (KEPT[item] ?? 0));
}

export function useServices(game: Game): void {
  const { state } = game;
  const { base, wilds } = state;
  const knows = (tech: (typeof base.techs)[number]): boolean => base.techs.includes(tech);
  for (const order of knows('caravans') ? ordersOf(caravanOf(state)) : []) {
    if (canSpare(state, ORDERS[order].goods)) dispatch(game, { type: 'FillOrder', order });
  }
  const land = knows('drilling') ? unbeatenLand(state) : undefined;
  for (const { uid } of land ? greenFor(state, land) : []) dispatch(game, { type: 'DrillBeast', beast: uid });
  const halls = knows('pagoda_raising') ? HALL_IDS.filter((id) => canSpare(state, storeyCost(base, id))) : [];
  const [hall] = halls.sort((a, b) => (base.halls[a] ?? 0) - (base.halls[b] ?? 0));
  if (halls.length > 0) dispatch(game, { type: 'RaiseStorey', hall });
  if (knows('rainmaking') && !base.weather) dispatch(game, { type: 'CallWeather', weather: 'rain' });
  if (knows('war_drums') && !wilds.dared && rankBeaten(state, 'meadow') < DARED_RANK) {
    dispatch(game, { type: 'DareOverlord', land: 'meadow' });
  }
}
