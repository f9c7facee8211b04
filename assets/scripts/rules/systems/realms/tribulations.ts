// The fights for each rank.
import { USUAL_RULES } from '../../../data/fightRules';
import { FOE_ATTACK_PERCENT, RANKS, SECOND_FOE_HP_PERCENT } from '../../../data/realms';
import { TRIBULATIONS } from '../../../data/tribulations';
import { bossEncounter, type Encounter } from '../../combat';
import { percentOf, stageAt, stageHpAt } from '../../core';
import type { Bout } from '../../party';

function encounterOf(rank: number, isSecond: boolean): Encounter {
  const { foeStage, rules, secondRules } = RANKS[rank];
  const foe = TRIBULATIONS[RANKS[rank].foe];
  const { chapter, attack } = stageAt(foeStage);
  const hp = stageHpAt(foeStage, true);
  return bossEncounter({
    enemy: { ...foe, rules: isSecond ? secondRules : rules },
    minion: foe,
    hp: isSecond ? percentOf(hp, SECOND_FOE_HP_PERCENT) : hp,
    attack: percentOf(attack, FOE_ATTACK_PERCENT),
    defence: foe.defence,
    chapter,
    rules: { ...USUAL_RULES, fillsGourd: true },
  });
}

const firsts: Encounter[] = [];
const seconds: Encounter[] = [];

export function tribulationOf(rank: number): Encounter {
  return firsts[rank] ?? (firsts[rank] = encounterOf(rank, false));
}

export function secondTribulationOf(rank: number): Encounter {
  return seconds[rank] ?? (seconds[rank] = encounterOf(rank, true));
}

/** In order; all must be won. There are none past the last rank. */
export function boutsFor(rank: number): Bout[] {
  if (rank >= RANKS.length) return [];
  const first: Bout = { kind: 'breakthrough', index: rank };
  return RANKS[rank].secondRules ? [first, { kind: 'second_fight', index: rank }] : [first];
}
