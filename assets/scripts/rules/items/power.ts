// One number for an outfit, by which gear is compared and the best is chosen.
import { BONUS_IDS, type Action, type Effect } from '../../data/effects';
import { LEADER, type HeroId } from '../../data/heroes';
import { SECOND_MS } from '../../data/tuning';
import { BONUS_WORTH, LEADERS_OWN, MODEL_FIGHT } from '../../data/warehouse';
import { sumBonuses } from '../heroes/perks';
import { outfitSources, type Piece } from './outfits';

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

/** 100 for a bare hero. Bonuses of different kinds multiply, as they do in a fight. */
export function gearPower(heroId: HeroId, outfit: readonly Piece[]): number {
  const counts = (id: (typeof LEADERS_OWN)[number]): boolean => heroId === LEADER || !LEADERS_OWN.includes(id);
  const sources = outfitSources(outfit);
  const bonuses = sumBonuses(sources);
  const effects = sources.flatMap(({ perk }) => perk.effects ?? []).filter(({ on }) => counts(on));

  let power = BARE_POWER + effects.reduce((sum, effect) => sum + effectWorth(effect), 0);
  for (const id of BONUS_IDS) if (counts(id)) power *= 1 + (bonuses[id] * BONUS_WORTH[id]) / 100;
  return power;
}
