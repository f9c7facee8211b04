import type { MoveId } from '../../assets/scripts/data/duel/moves';
import { REMEDY_IDS } from '../../assets/scripts/data/duel/remedies';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import {
  autoOrder,
  awaitsOrder,
  best,
  FIRST_FOE,
  foeAt,
  hpPercent,
  knownSkills,
  ordersFor,
  partyUnits,
  relief,
  type Duel,
  type Order,
} from '../../assets/scripts/rules/systems/duel';
import { heedWarning } from './duelAnswers';
import { dressUp } from './duelShopping';

const PATCH_BELOW_PERCENT = 60;
/** A remedy that heals less of a fighter's HP than this is not worth a turn. */
const WORTH_A_TURN_PERCENT = 35;
const LOW_MP = 6;
/** What each fighter holds back for the answer to a boss with this move. */
const KEPT_MP: Partial<Record<MoveId, number>> = { ice_armour: 45, pull_cotton: 45 };
const PATCHES: MoveId[] = ['river_water', 'herb_poultice', 'ginseng_broth'];

function sensibleOrder(state: GameState, duel: Duel): Order {
  const [by] = duel.queue;
  const orders = ordersFor(state, duel, ['attack', ...knownSkills(state, by), ...REMEDY_IDS]);
  const heeded = heedWarning(state, duel, orders);
  if (heeded) return heeded;

  const usual = autoOrder(state, duel, duel.units[FIRST_FOE].heard ?? []);
  if (relief(duel, usual) > 0 || !foeAt(duel, FIRST_FOE).rank) return usual;
  const remedy = best(orders, (order) => relief(duel, order));
  if (relief(duel, remedy) * 100 > duel.units[by].stats.hp * WORTH_A_TURN_PERCENT) return remedy;
  const tea = orders.find(({ move, target }) => move === 'temple_tea' && duel.units[target].mp < LOW_MP);
  const saving = foeAt(duel, FIRST_FOE).pattern.some((trick) => duel.units[by].mp < (KEPT_MP[trick] ?? 0));
  return tea ?? (saving ? { move: 'attack', target: FIRST_FOE } : usual);
}

/** One turn of the battle under way, whoever's it is. */
export function playDuelTurn(game: Game): void {
  const { battle } = game.state.duel;
  if (!battle || !awaitsOrder(battle)) dispatch(game, { type: 'DuelAuto' });
  else dispatch(game, { type: 'DuelAct', ...sensibleOrder(game.state, battle) });
}

/** Between battles: puts on what has been found, and heals whoever is badly hurt, with what the party has. */
export function patchUp(game: Game): void {
  dressUp(game);
  game.state.duel.party.forEach((_, target) => {
    const isHurt = (): boolean => hpPercent(partyUnits(game.state)[target]) < PATCH_BELOW_PERCENT;
    while (isHurt() && PATCHES.some((move) => !dispatch(game, { type: 'TendParty', move, target })));
  });
}
