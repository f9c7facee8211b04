// What the bot does about each boss's tell. It goes by what the screen shows.
import { MOVES } from '../../assets/scripts/data/duel/moves';
import { DUEL } from '../../assets/scripts/data/duel/tuning';
import type { GameState } from '../../assets/scripts/rules';
import {
  autoOrder,
  best,
  expectedDamage,
  FIRST_FOE,
  foeAt,
  harmsOf,
  hitCount,
  isFoe,
  knownSkills,
  moveOf,
  ordersFor,
  reach,
  relief,
  stopsBell,
  warnings,
  type Duel,
  type Order,
} from '../../assets/scripts/rules/systems/duel';

/** Enough for a skill that hits all three, when the time comes. */
const KEPT_FOR_THE_END_MP = 20;

interface Blow {
  order: Order;
  /** For each foe, in its order. */
  damage: number[];
}

function hitsOf(duel: Duel, { move }: Order): number {
  return harmsOf(moveOf(duel.units[duel.queue[0]], move)).reduce((sum, harm) => sum + hitCount(harm), 0);
}

/** The blows open to a fighter, with a plain attack at its weakest (`luck` −1) or its strongest (1). */
function blowsOf(state: GameState, duel: Duel, by: number, luck: number): Blow[] {
  const turn = { ...duel, queue: [by] };
  const orders = ordersFor(state, turn, ['attack', ...knownSkills(state, by)]).filter(
    (order) => hitsOf(turn, order) > 0,
  );
  return orders.map((order) => {
    const share = order.move === 'attack' ? 1 + (luck * DUEL.spreadPercent) / 100 : 1;
    const dealt = (slot: number): number =>
      expectedDamage(moveOf(duel.units[by], order.move), duel.units[by], duel.units[slot]);
    const damage = duel.units.map((_, slot) =>
      reach(turn, order).includes(slot) ? Math.round(share * dealt(slot)) : 0,
    );
    return { order, damage: damage.slice(FIRST_FOE) };
  });
}

/** A blow for each fighter still to move, which together leave no foe standing. */
function finish(hp: number[], movers: Blow[][]): Order[] | undefined {
  if (hp.every((left) => left <= 0)) return [];
  for (const { order, damage } of movers.at(0) ?? []) {
    const rest = finish(
      hp.map((left, foe) => left - damage[foe]),
      movers.slice(1),
    );
    if (rest) return [order, ...rest];
  }
}

/** Wears the healthiest down and fells nobody, until one round can fell them all. */
function fellTogether(state: GameState, duel: Duel): Order {
  const [by] = duel.queue;
  const hp = duel.units.slice(FIRST_FOE).map((unit) => unit.hp);
  const movers = duel.queue.slice(0, duel.queue.findIndex(isFoe)).map((slot) => blowsOf(state, duel, slot, -1));
  const last = finish(hp, movers)?.at(0);
  if (last) return last;

  const usual = autoOrder(state, duel);
  if (relief(duel, usual) > 0) return usual;
  const spare = Math.max(duel.units[by].mp - KEPT_FOR_THE_END_MP, 0);
  const safe = blowsOf(state, duel, by, 1).filter(
    ({ order, damage }) =>
      (MOVES[order.move].mp ?? 0) <= spare && damage.every((dealt, foe) => dealt === 0 || dealt < hp[foe]),
  );
  const worth = ({ damage }: Blow): number => damage.reduce((sum, dealt, foe) => sum + dealt * hp[foe], 0);
  return safe.length > 0 ? best(safe, worth).order : { move: 'defend', target: by };
}

/** Does what the banner says, if it says anything to this fighter. */
export function heedWarning(state: GameState, duel: Duel, orders: Order[]): Order | undefined {
  if (foeAt(duel, FIRST_FOE).gift === 'spare_heads') return fellTogether(state, duel);
  switch (warnings(duel).at(0)?.trick) {
    case 'black_wind':
      return { move: 'defend', target: duel.queue[0] };
    case 'marrow_feast':
      // The screen shows which of the three casts no shadow.
      return orders.find(({ move }) => move === 'fiery_eyes') ?? { move: 'attack', target: duel.guise ?? FIRST_FOE };
    case 'river_flood': {
      const blows = orders.filter(({ target }) => isFoe(target));
      const { shell } = duel.units[FIRST_FOE];
      return best(blows, (order) => 100 * Math.min(hitsOf(duel, order), shell) - (MOVES[order.move].mp ?? 0));
    }
    default: {
      const stoppers = orders.filter(({ move }) => stopsBell(duel, MOVES[move]));
      return stoppers.length > 0 ? best(stoppers, (order) => relief(duel, order)) : undefined;
    }
  }
}
