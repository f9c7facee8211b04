// What the kept tiers give. It is read from the table, so a save holds only how many there are.
import { LEADER, type HeroId } from '../../../data/heroes';
import type { LifeChange } from '../../../data/lifeRules';
import { VOW_IDS, VOWS, type FavourId, type HabitId, type Reward, type VowId } from '../../../data/vows';
import type { GameState, Source } from '../../core';
import { isOfKind } from '../../party';

interface Earned {
  readonly rewards: readonly (Reward & { id: VowId })[];
  readonly favours: Partial<Record<FavourId, number>>;
}

/** The knee is asked for after every fight. Keeping a vow replaces `kept`, so what was found for one stays true. */
const found = new WeakMap<GameState['vows']['kept'], Earned>();

function earned({ vows: { kept } }: GameState): Earned {
  const known = found.get(kept);
  if (known) return known;
  const rewards = VOW_IDS.flatMap((id) => VOWS[id].slice(0, kept[id] ?? 0).map(({ reward }) => ({ ...reward, id })));
  const favours: Earned['favours'] = {};
  for (const each of rewards)
    if (each.kind === 'favour') favours[each.favour] = (favours[each.favour] ?? 0) + each.amount;
  found.set(kept, { rewards, favours });
  return { rewards, favours };
}

export function favourOf(state: GameState, id: FavourId): number {
  return earned(state).favours[id] ?? 0;
}

export function hasHabit(state: GameState, habit: HabitId): boolean {
  return earned(state).rewards.some((reward) => reward.kind === 'habit' && reward.habit === habit);
}

export function rewardedLife(state: GameState): LifeChange[] {
  return earned(state).rewards.flatMap((reward) => (reward.kind === 'life' ? [reward.life] : []));
}

export function rewardSources(state: GameState, heroId: HeroId): Source[] {
  const sources: Source[] = [];
  for (const reward of earned(state).rewards) {
    if (reward.kind !== 'perk' || !(reward.for === 'leader' ? heroId === LEADER : isOfKind(heroId, reward.for)))
      continue;
    sources.push({ kind: 'vows', name: `vow.${reward.id}.name`, perk: reward.perk });
  }
  return sources;
}
