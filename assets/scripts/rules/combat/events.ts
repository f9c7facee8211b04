import type { Action } from '../../data/effects';
import type { ElementId } from '../../data/elements';
import type { StatusId } from '../../data/statuses';

export type Side = 'heroes' | 'enemies';

/** Names a fighter by where it stands. */
export interface Place {
  readonly side: Side;
  readonly slot: number;
}

interface Blow {
  from: Place;
  to: Place;
  amount: number;
  critical: boolean;
  bySkill: boolean;
  /** Neither a skill's nor a passive's. */
  isStrike: boolean;
  /** A ward took something off it. */
  isWarded: boolean;
  isShielded: boolean;
}

type FightEvent =
  | ({ type: 'DamageDealt' } & Blow)
  /** Just before an action takes hold of one target. `origin` is 'skill', 'pairing', or the id of a boss rule or a relic. */
  | { type: 'Acted'; by: Place; to: Place; kind: Action['kind']; origin: string }
  | { type: 'Missed'; from: Place; to: Place }
  | { type: 'Poisoned'; to: Place; amount: number }
  | { type: 'Summoned'; slot: number }
  | { type: 'FighterRose'; who: Place }
  | { type: 'Healed'; to: Place; amount: number }
  | { type: 'Shielded'; to: Place; amount: number }
  | { type: 'StatusApplied'; to: Place; status: StatusId }
  | { type: 'SkillCast'; by: Place; element: ElementId }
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
