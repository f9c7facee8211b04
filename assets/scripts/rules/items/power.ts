// One number for an outfit, by which gear is compared and the best is chosen.
import { BONUS_IDS, type Action, type BonusId, type Effect, type Perk, type Trigger } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import { SECOND_MS } from '../../data/tuning';
import { BONUS_WORTH, LEADERS_OWN, MODEL_FIGHT } from '../../data/warehouse';
import { piecePerk, setSources, type Piece } from './outfits';

const BARE_POWER = 100;

function actionWorth(action: Action, times: number): number {
  switch (action.kind) {
    case 'damage':
      return times * action.attackPercent * MODEL_FIGHT.worthPerDamagePercent;
    case 'heal':
    case 'shield':
      return times * action.hpPercent * MODEL_FIGHT.worthPerHpPercent;
    case 'status': {
      const uptime = Math.min((times * action.durationMs) / MODEL_FIGHT.lengthMs, 1);
      return uptime * (MODEL_FIGHT.statusWorth[action.status] ?? action.percent);
    }
    case 'quicken':
      return ((times * action.ms) / SECOND_MS) * MODEL_FIGHT.worthPerSecondSaved;
    default:
      return Math.min(times, 1) * MODEL_FIGHT.otherWorth;
  }
}

function effectWorth({ on, when, chancePercent = 100, ...effect }: Effect): number {
  const share = when && when.if !== 'always' ? MODEL_FIGHT.conditionShare : 1;
  const times = (MODEL_FIGHT.times[on] * share * chancePercent) / 100;
  const reach = (action: Action): number => ('target' in action ? MODEL_FIGHT.reach[action.target] : 1);
  return effect.do.reduce((sum, action) => sum + actionWorth(action, times) * reach(action), 0);
}

/** The worth of a perk's effects, and then of each of its bonuses. */
function worthsOf({ bonuses = {}, effects = [] }: Perk, leads: boolean): number[] {
  const counts = (id: BonusId | Trigger): boolean => leads || !LEADERS_OWN.includes(id);
  const ofEffects = effects.reduce((sum, effect) => sum + (counts(effect.on) ? effectWorth(effect) : 0), 0);
  return [ofEffects, ...BONUS_IDS.map((id) => (counts(id) ? (bonuses[id] ?? 0) * BONUS_WORTH[id] : 0))];
}

// Wear-the-best weighs thousands of outfits, so each piece and each set step is worked out once.
const piecePerks = new Map<ItemId, Perk[]>();
const known = { leader: new Map<Perk, number[]>(), companion: new Map<Perk, number[]>() };

function knownPerk(piece: Piece): Perk {
  const byLevel = piecePerks.get(piece.item) ?? [];
  if (byLevel.length === 0) piecePerks.set(piece.item, byLevel);
  byLevel[piece.level] = byLevel[piece.level] ?? piecePerk(piece);
  return byLevel[piece.level];
}

function knownWorths(perk: Perk, leads: boolean): number[] {
  const cache = leads ? known.leader : known.companion;
  let worths = cache.get(perk);
  if (!worths) {
    worths = worthsOf(perk, leads);
    cache.set(perk, worths);
  }
  return worths;
}

/** 100 for a bare hero. Bonuses of one kind add up, and those of different kinds multiply, as they do in a fight. */
export function gearPower(heroId: HeroId, outfit: readonly Piece[]): number {
  const perks = outfit.map(knownPerk).concat(setSources(outfit).map(({ perk }) => perk));
  const rows = perks.map((perk) => knownWorths(perk, heroId === LEADER));
  let power = BARE_POWER;
  for (let kind = 0; kind <= BONUS_IDS.length; kind++) {
    let percent = 100;
    for (const row of rows) percent += row[kind];
    power *= percent / 100;
  }
  // Rounded, or the order of adding could make an outfit seem better than its equal.
  return Math.round(power * 1000) / 1000;
}
