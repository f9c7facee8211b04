import { BELL_IDS, lasting, moves, power, type ConditionId, type Move } from './move';

function peal(leaves: ConditionId): Move {
  return { aim: 'foes', spends: 'bell', do: [{ kind: 'skill', powerPercent: 260, pierces: true }, lasting(leaves, 2)] };
}

/** The foes' moves. They cost no MP: a foe's pattern rations them. */
export const TRICKS = moves({
  howl: { aim: 'allies', do: [lasting('might', 1)] },
  wind_up: { aim: 'self', do: [] },
  belly_burst: { aim: 'foes', do: [power(110)] },
  venom: { aim: 'foe', do: [{ kind: 'blow' }, lasting('poison', 3)] },
  tonic: { aim: 'ally', do: [{ kind: 'heal', hpPercent: 30 }] },
  spores: { aim: 'foe', do: [lasting('stun', 1)] },
  peck: { aim: 'foe', do: [{ kind: 'blow' }, lasting('exposed', 2)] },
  cheap_shot: { aim: 'foe', do: [power(105)] },
  close_ranks: { aim: 'self', do: [lasting('taunt', 1), lasting('guard', 1)] },
  paper_gag: { aim: 'foe', do: [{ kind: 'blow' }, lasting('silence', 2)] },
  ghost_fire: { aim: 'foes', do: [power(70)] },
  sand_kick: { aim: 'foe', do: [{ kind: 'blow' }, lasting('weak', 2)] },
  swoop: { aim: 'foe', do: [power(190)] },
  double_jab: { aim: 'foe', do: [power(72, 2)] },
  ink_cloud: { aim: 'foes', do: [lasting('slow', 2)] },
  clam_up: { aim: 'self', do: [{ kind: 'shell', layers: 3 }] },
  pearl_shot: { aim: 'foe', spends: 'shell', do: [power(150)] },
  leech: { aim: 'foe', do: [{ kind: 'skill', powerPercent: 100, drains: true }] },
  whip_crack: { aim: 'foe', do: [power(85), lasting('slow', 2)] },
  cold_douse: { aim: 'foes', do: [power(60), lasting('weak', 1)] },
  hot_oil: { aim: 'foes', do: [power(75)] },
  good_guess: { aim: 'foe', do: [power(90), lasting('exposed', 2)] },
  gong_beat: { aim: 'foe', do: [{ kind: 'blow' }, lasting('stun', 1)] },
  sandbag: { aim: 'foe', do: [power(110)] },

  black_tassel: { aim: 'foe', do: [power(80)] },
  black_wind: { aim: 'foes', do: [power(290)] },
  winded: { aim: 'self', do: [lasting('exposed', 1)] },

  three_guises: { aim: 'self', do: [{ kind: 'disguise' }] },
  marrow_feast: { aim: 'foes', spends: 'disguise', do: [{ kind: 'skill', powerPercent: 150, drains: true }] },
  bone_needles: { aim: 'foes', do: [power(75), lasting('poison', 2)] },

  ice_armour: { aim: 'self', do: [{ kind: 'shell', layers: 7 }] },
  lotus_hammer: { aim: 'foe', do: [power(115)] },
  river_flood: { aim: 'foes', spends: 'shell', do: [power(220)] },

  hired_rain: { aim: 'foes', do: [power(75)] },
  hired_thunder: { aim: 'foe', do: [power(130)] },
  put_together: { aim: 'fallen', do: [{ kind: 'heal', hpPercent: 100 }] },

  pull_cotton: { aim: 'self', do: [{ kind: 'unplug' }] },
  fire_bell: peal('exposed'),
  smoke_bell: peal('poison'),
  sand_bell: peal('weak'),
  flowered_axe: { aim: 'foe', do: [power(125)] },

  borrowed_staff: { aim: 'foe', do: [power(120)] },
  borrowed_hairs: { aim: 'foe', do: [power(58, 3)] },
  borrowed_pillar: { aim: 'foes', do: [power(85)] },
});

export type TrickId = keyof typeof TRICKS;

/** The tricks that the screen warns of before they come, with what to do about them. */
export const TOLD_TRICKS = [
  'belly_burst',
  'swoop',
  'pearl_shot',
  'black_wind',
  'marrow_feast',
  'river_flood',
  'put_together',
  ...BELL_IDS,
] as const;

export type ToldTrickId = (typeof TOLD_TRICKS)[number];
