import { MOVES, type MoveId } from '../../assets/scripts/data/duel/moves';
import { REMEDY_IDS } from '../../assets/scripts/data/duel/remedies';
import { dispatch, type Game, type GameState } from '../../assets/scripts/rules';
import {
  autoOrder,
  awaitsOrder,
  best,
  FIRST_FOE,
  foeAt,
  harmsOf,
  hitCount,
  hpPercent,
  isFoe,
  knownSkills,
  ordersFor,
  partyUnits,
  relief,
  warnings,
  type Duel,
  type Order,
} from '../../assets/scripts/rules/systems/duel';

const PATCH_BELOW_PERCENT = 60;
/** A remedy that heals less of a fighter's HP than this is not worth a turn. */
const WORTH_A_TURN_PERCENT = 35;
const LOW_MP = 6;
const KEPT_FOR_ICE_MP = 45;
const PATCHES: MoveId[] = ['river_water', 'herb_poultice', 'ginseng_broth'];

function hitsOf({ move }: Order): number {
  return harmsOf(MOVES[move]).reduce((sum, harm) => sum + hitCount(harm), 0);
}

/** Does what the warning on the screen says. */
function heedWarning(duel: Duel, orders: Order[]): Order | undefined {
  const [by] = duel.queue;
  const defend: Order = { move: 'defend', target: by };
  switch (warnings(duel).at(0)?.trick) {
    case 'black_wind':
      return defend;
    case 'marrow_feast':
      // The screen shows which of the three casts no shadow.
      return orders.find(({ move }) => move === 'fiery_eyes') ?? { move: 'attack', target: duel.guise ?? FIRST_FOE };
    case 'river_flood': {
      const blows = orders.filter(({ target }) => isFoe(target));
      const { shell } = duel.units[FIRST_FOE];
      return best(blows, (order) => 100 * Math.min(hitsOf(order), shell) - (MOVES[order.move].mp ?? 0));
    }
    default:
      return undefined;
  }
}

function sensibleOrder(state: GameState, duel: Duel): Order {
  const [by] = duel.queue;
  const orders = ordersFor(state, duel, ['attack', ...knownSkills(state, by), ...REMEDY_IDS]);
  const heeded = heedWarning(duel, orders);
  if (heeded) return heeded;

  const usual = autoOrder(state, duel);
  if (relief(duel, usual) > 0 || !foeAt(duel, FIRST_FOE).rank) return usual;
  const remedy = best(orders, (order) => relief(duel, order));
  if (relief(duel, remedy) * 100 > duel.units[by].stats.hp * WORTH_A_TURN_PERCENT) return remedy;
  const tea = orders.find(({ move, target }) => move === 'temple_tea' && duel.units[target].mp < LOW_MP);
  const saving = foeAt(duel, FIRST_FOE).pattern.includes('ice_armour') && duel.units[by].mp < KEPT_FOR_ICE_MP;
  return tea ?? (saving ? { move: 'attack', target: FIRST_FOE } : usual);
}

/** One turn of the battle under way, whoever's it is. */
export function playDuelTurn(game: Game): void {
  const { battle } = game.state.duel;
  if (!battle || !awaitsOrder(battle)) dispatch(game, { type: 'DuelAuto' });
  else dispatch(game, { type: 'DuelAct', ...sensibleOrder(game.state, battle) });
}

/** Between battles: heals whoever is badly hurt, with what the party has. */
export function patchUp(game: Game): void {
  game.state.duel.party.forEach((_, target) => {
    const isHurt = (): boolean => hpPercent(partyUnits(game.state)[target]) < PATCH_BELOW_PERCENT;
    while (isHurt() && PATCHES.some((move) => !dispatch(game, { type: 'TendParty', move, target })));
  });
}
