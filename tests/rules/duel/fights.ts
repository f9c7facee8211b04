// Sets a story battle up, and plays it in one of several ways.
import type { EncounterId } from '../../../assets/scripts/data/duel/encounters';
import type { PieceId } from '../../../assets/scripts/data/duel/equipment';
import type { MoveId } from '../../../assets/scripts/data/duel/moves';
import { PILGRIM_IDS } from '../../../assets/scripts/data/duel/pilgrims';
import { ITEM_IDS, ITEMS } from '../../../assets/scripts/data/items';
import { GEAR_TYPES } from '../../../assets/scripts/data/items/item';
import { dispatch, type Game } from '../../../assets/scripts/rules';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { dress } from '../../../assets/scripts/rules/party/warehouse/gear';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { startDuel } from '../../../assets/scripts/rules/systems/duel/battle';
import { best } from '../../../assets/scripts/rules/systems/duel/foes';
import { awaitsOrder } from '../../../assets/scripts/rules/systems/duel/turns';
import { seemingAt, targetsOf } from '../../../assets/scripts/rules/systems/duel/units';
import { stock, type Stock } from '../items/bag';
import { gameAt } from '../scenario';

interface Party {
  level?: number;
  seed?: number;
  /** Every bonus from the road is at its cap. Otherwise there is none. */
  capped?: boolean;
  bag?: Stock;
  /** Each piece, and the slot of its wearer. */
  wearing?: Partial<Record<PieceId, number>>;
}

function outfit(game: Game) {
  for (const id of PILGRIM_IDS) {
    const pieces = GEAR_TYPES.map((type) => {
      const item = ITEM_IDS.find((each) => ITEMS[each].type === type && ITEMS[each].rarity === 'legend');
      addItem(game, { item, count: 1 });
      return game.state.items.entries.findLast((entry) => entry.item === item);
    });
    dress(game, id, pieces);
    game.state.recruit.repeats[id] = 11;
  }
}

export function partyAt({ level = 1, seed = 1, capped = false, bag = {}, wearing = {} }: Party = {}): Game {
  const game = gameAt({ cleared: 100, stage: 1, seed, bench: ['bajie', 'sha_wujing'] });
  dress(game, 'wukong', []);
  if (capped) outfit(game);
  for (const member of game.state.duel.party) member.level = level;
  stock(game, bag);
  game.state.duel.wardrobe = Object.entries(wearing).map(([piece, wearer]) => ({ piece: piece as PieceId, wearer }));
  return game;
}

export function meet(game: Game, encounter: EncounterId): Game {
  game.state.story.mode = 'battle';
  refit(game);
  startDuel(game, encounter);
  return game;
}

export const fight = (encounter: EncounterId, party?: Party) => meet(partyAt(party), encounter);
export const order = (game: Game, move: MoveId, target: number) => dispatch(game, { type: 'DuelAct', move, target });
export const onAuto = (game: Game) => void dispatch(game, { type: 'DuelAuto' });

/** Gives the turn to a slot, at a place in its pattern. */
export function turnOf(game: Game, slot: number, turns = 0) {
  const { battle } = game.state.duel;
  battle.queue = [slot];
  battle.units[slot].turns = turns;
  return battle;
}

/** Always the weakest foe, and always the real one. */
export function plainAttacks(game: Game) {
  const { battle } = game.state.duel;
  if (!awaitsOrder(battle)) return onAuto(game);
  const weakest = best(targetsOf(battle, battle.queue[0], 'foe'), (slot) => -seemingAt(battle, slot).hp);
  order(game, 'attack', battle.guise ?? weakest);
}

export function playOut(game: Game, play: (game: Game) => void) {
  const { battle } = game.state.duel;
  for (let turn = 0; battle.outcome === null; turn++) {
    if (turn > 1000) throw new Error(`${battle.encounter} does not end`);
    play(game);
  }
  return battle.outcome;
}
