import { LEADER, type HeroId } from '../../../data/heroes';
import { LEADER_LEVELS } from '../../../data/leader';
import { TALENT_IDS, TALENTS } from '../../../data/talents';
import { timesPerk, type GameState, type Source } from '../../core';
import { rankOf } from './talents';

export function levelSource({ leader }: GameState): Source {
  return { kind: 'talents', name: 'leader.levels', perk: timesPerk(LEADER_LEVELS.perk, leader.level - 1) };
}

/** His level is the whole party's, or he would soon be all of it. */
export function levelSources(state: GameState): Source[] {
  return state.leader.level === 1 ? [] : [levelSource(state)];
}

export function talentSources(state: GameState, heroId: HeroId): Source[] {
  if (heroId !== LEADER) return [];
  return TALENT_IDS.filter((id) => rankOf(state, id) > 0).map((id): Source => ({
    kind: 'talents',
    name: `talent.${id}.name`,
    perk: TALENTS[id].perk(rankOf(state, id)),
  }));
}
