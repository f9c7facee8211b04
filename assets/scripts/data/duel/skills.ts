import { lasting, moves, power } from './move';

/** What the three disciples learn. `pilgrims.ts` says who, and when. */
export const SKILLS = moves({
  heavy_staff: { aim: 'foe', mp: 6, do: [power(120)] },
  hold_still: { aim: 'foe', mp: 7, quells: 'sand_bell', do: [lasting('stun', 2)] },
  fiery_eyes: { aim: 'foe', mp: 5, seesThrough: true, do: [lasting('exposed', 3)] },
  hair_monkeys: { aim: 'foe', mp: 11, do: [power(58, 3)] },
  sky_pillar: { aim: 'foes', mp: 18, do: [power(115)] },
  sleep_bugs: { aim: 'foes', mp: 24, do: [lasting('stun', 1)] },
  three_heads: { aim: 'foe', mp: 24, do: [power(76, 3)] },

  rake_sweep: { aim: 'foes', mp: 7, quells: 'smoke_bell', do: [power(85)] },
  name_calling: { aim: 'self', mp: 4, do: [lasting('taunt', 2), lasting('guard', 2)] },
  second_helping: { aim: 'self', mp: 8, do: [{ kind: 'heal', hpPercent: 35 }, lasting('might', 3)] },
  there_and_back: { aim: 'foe', mp: 9, do: [power(75, 2)] },
  belly_flop: { aim: 'foe', mp: 14, do: [power(140), lasting('weak', 2)] },
  snout_plough: { aim: 'foes', mp: 18, do: [power(90), lasting('exposed', 2)] },
  old_rank: { aim: 'allies', mp: 22, do: [lasting('might', 2)] },

  river_water: { aim: 'ally', mp: 6, quells: 'fire_bell', do: [{ kind: 'heal', hpPercent: 40 }] },
  quicksand: { aim: 'foe', mp: 5, do: [power(100), lasting('slow', 2)] },
  calm_words: { aim: 'allies', mp: 6, do: [{ kind: 'cure' }, { kind: 'heal', hpPercent: 10 }] },
  skull_raft: { aim: 'fallen', mp: 18, do: [{ kind: 'heal', hpPercent: 35 }] },
  spring_tide: { aim: 'allies', mp: 16, quells: 'fire_bell', do: [{ kind: 'heal', hpPercent: 30 }] },
  curtain_fall: { aim: 'foe', mp: 12, do: [power(130)] },
  master_is_right: { aim: 'allies', mp: 28, do: [{ kind: 'cure' }, { kind: 'heal', hpPercent: 45 }] },
});

export type SkillId = keyof typeof SKILLS;
