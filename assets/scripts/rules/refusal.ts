/** Why a command was not carried out. A refused command changes nothing. */
export type Refusal =
  | { reason: 'not_enough_gold'; missing: number }
  | {
      reason:
        | 'level_cap'
        | 'not_in_party'
        | 'not_on_bench'
        | 'not_joined'
        | 'leader_stays'
        | 'stage_locked'
        | 'away'
        | 'not_away';
    };
