import type { StatusId } from '../../data/statuses';

export type Side = 'heroes' | 'enemies';

/** Names a fighter by where it stands. */
export interface Place {
  readonly side: Side;
  readonly slot: number;
}

type FightEvent =
  | { type: 'DamageDealt'; from: Place; to: Place; amount: number; critical: boolean; bySkill: boolean }
  | { type: 'Missed'; from: Place; to: Place }
  | { type: 'Poisoned'; to: Place; amount: number }
  | { type: 'Summoned'; slot: number }
  | { type: 'FighterRose'; who: Place }
  | { type: 'Healed'; to: Place; amount: number }
  | { type: 'Shielded'; to: Place; amount: number }
  | { type: 'StatusApplied'; to: Place; status: StatusId }
  | { type: 'SkillCast'; by: Place }
  | { type: 'WindUpBegan'; by: Place }
  | { type: 'WindUpCut'; of: Place }
  | { type: 'PairingFired'; by: Place }
  | { type: 'FighterFell'; who: Place }
  | { type: 'EnemyHpChanged'; hp: number; maxHp: number };

declare module '../core/registry' {
  interface Events {
    combat: FightEvent;
  }
}
