// One number for an outfit, by which gear is compared and the best is chosen.
import { BONUS_IDS, type Action, type BonusId, type Effect, type Perk, type Trigger } from '../../../data/effects';
import { LEADER, type HeroId } from '../../../data/heroes';
import type { ItemId } from '../../../data/items';
import { SETS } from '../../../data/items/sets';
import { STATUSES } from '../../../data/statuses';
import { SECOND_MS } from '../../../data/tuning';
import { BONUS_WORTH, LEADERS_OWN, MODEL_FIGHT } from '../../../data/warehouse';
import type { GameState } from '../../core';
import { levelFor, piecePerk, slotLevelsOf, wearableOf, type Piece, type SlotLevels } from '../../party';

const BARE_POWER = 100;
const SET_IDS = Object.keys(SETS);

function actionWorth(action: Action, times: number): number {
  switch (action.kind) {
    case 'damage':
      return times * action.attackPercent * MODEL_FIGHT.worthPerDamagePercent;
    case 'maul':
    case 'sap':
    case 'heal':
    case 'shield':
      return times * action.hpPercent * MODEL_FIGHT.worthPerHpPercent;
    case 'status': {
      const uptime = Math.min((times * action.durationMs) / MODEL_FIGHT.lengthMs, 1);
      const { worth } = STATUSES[action.status];
      return uptime * (worth === 'its_percent' ? action.percent : worth);
    }
    case 'quicken':
      return ((times * action.ms) / SECOND_MS) * MODEL_FIGHT.worthPerSecondSaved;
    case 'burst':
    case 'cleanse':
    case 'dispel':
    case 'revive':
    case 'summon':
    case 'focus':
      return Math.min(times, 1) * MODEL_FIGHT.otherWorth;
  }
}

function effectWorth({ on, when, chancePercent = 100, ...effect }: Effect): number {
  const share = when && when.if !== 'always' ? MODEL_FIGHT.conditionShare : 1;
  const times = (MODEL_FIGHT.times[on] * share * chancePercent) / 100;
  const reach = (action: Action): number => ('target' in action ? MODEL_FIGHT.reach[action.target] : 1);
  return effect.do.reduce((sum, action) => sum + actionWorth(action, times) * reach(action), 0);
}

/** So many percent of one kind of power: kind 0 is effects, and the bonuses follow in their order. */
interface Worth {
  kind: number;
  percent: number;
}

function worthsOf({ bonuses = {}, effects = [] }: Perk, leads: boolean): Worth[] {
  const counts = (id: BonusId | Trigger): boolean => leads || !LEADERS_OWN.includes(id);
  const ofEffects = effects.reduce((sum, effect) => sum + (counts(effect.on) ? effectWorth(effect) : 0), 0);
  const ofBonuses = (Object.keys(bonuses) as BonusId[])
    .filter(counts)
    .map((id) => ({ kind: BONUS_IDS.indexOf(id) + 1, percent: (bonuses[id] ?? 0) * BONUS_WORTH[id] }));
  return ofEffects === 0 ? ofBonuses : ofBonuses.concat({ kind: 0, percent: ofEffects });
}

/** What one piece is worth, and what each step of its set is, by the pieces that the step takes. */
export interface Appraisal {
  own: Worth[];
  /** Its place in `SET_IDS`; -1 for a piece of no set. */
  set: number;
  steps: (Worth[] | undefined)[];
}

function appraise(item: ItemId, level: number, leads: boolean): Appraisal {
  const set = wearableOf(item)?.set;
  const steps: Appraisal['steps'] = [];
  for (const { pieces, perk } of set ? SETS[set].steps : []) steps[pieces] = worthsOf(perk, leads);
  return { own: worthsOf(piecePerk(item, level), leads), set: set ? SET_IDS.indexOf(set) : -1, steps };
}

// Wear-the-best weighs thousands of outfits, so each item is appraised once at each level.
const appraised = { leader: new Map<ItemId, Appraisal[]>(), companion: new Map<ItemId, Appraisal[]>() };

/** Whom an outfit is judged for, and how far his slots are enhanced. */
export interface Fitting {
  heroId: HeroId;
  levels: SlotLevels;
}

export function fittingOf(state: GameState, heroId: HeroId): Fitting {
  return { heroId, levels: slotLevelsOf(state, heroId) };
}

export function appraisalOf({ item }: Piece, { heroId, levels }: Fitting): Appraisal {
  const leads = heroId === LEADER;
  const level = levelFor(levels, item);
  const known = leads ? appraised.leader : appraised.companion;
  const byLevel = known.get(item) ?? [];
  if (byLevel.length === 0) known.set(item, byLevel);
  return byLevel[level] ?? (byLevel[level] = appraise(item, level, leads));
}

// Used afresh by each weighing.
const percents = new Float64Array(BONUS_IDS.length + 1);
const piecesWorn = new Uint8Array(SET_IDS.length);

function addWorths(worths: readonly Worth[] | undefined): void {
  if (!worths) return;
  for (let at = 0; at < worths.length; at++) percents[worths[at].kind] += worths[at].percent;
}

/** Bonuses of one kind add up, and those of different kinds multiply, as they do in a fight. */
export function powerOf(outfit: readonly { appraisal: Appraisal }[]): number {
  percents.fill(100);
  piecesWorn.fill(0);
  for (let at = 0; at < outfit.length; at++) {
    const { own, set, steps } = outfit[at].appraisal;
    addWorths(own);
    if (set >= 0) addWorths(steps[++piecesWorn[set]]);
  }
  let power = BARE_POWER;
  for (let kind = 0; kind < percents.length; kind++) if (percents[kind] !== 100) power *= percents[kind] / 100;
  // Rounded, or the order of adding could make an outfit seem better than its equal.
  return Math.round(power * 1000) / 1000;
}

/** 100 for a bare hero. */
export function gearPower(fitting: Fitting, outfit: readonly Piece[]): number {
  return powerOf(outfit.map((piece) => ({ appraisal: appraisalOf(piece, fitting) })));
}
