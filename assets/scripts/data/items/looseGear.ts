import { wearables } from './item';

/** Weapons and armour outside the sets, weakest first. Past the plain five, each has an effect of its own. */
export const LOOSE_GEAR = wearables({
  carrying_pole: { type: 'weapon', rarity: 'common', value: 400, stats: { attack: 10 } },
  straw_hat: { type: 'head', rarity: 'common', value: 400, stats: { hp: 8 } },
  patched_robe: { type: 'body', rarity: 'common', value: 400, stats: { hp: 12 } },
  hemp_wraps: { type: 'arms', rarity: 'common', value: 400, stats: { attack: 8 } },
  wooden_clogs: { type: 'legs', rarity: 'common', value: 400, stats: { hp: 5, speed: 3 } },
  black_tassel: {
    type: 'weapon',
    rarity: 'epic',
    value: 5000,
    stats: { attack: 18 },
    unique: {
      on: 'strike',
      chancePercent: 8,
      do: [{ kind: 'status', target: 'foe', status: 'stun', percent: 100, durationMs: 800 }],
    },
  },
  brocade_cassock: {
    type: 'body',
    rarity: 'epic',
    value: 5000,
    stats: { hp: 18 },
    unique: { on: 'fight_start', do: [{ kind: 'shield', target: 'self', hpPercent: 15 }] },
  },
  bone_mask: {
    type: 'head',
    rarity: 'epic',
    value: 40_000,
    stats: { hp: 20 },
    unique: {
      on: 'hit_taken',
      chancePercent: 20,
      do: [{ kind: 'status', target: 'foe', status: 'blind', percent: 40, durationMs: 2500 }],
    },
  },
  fruit_mallet: {
    type: 'weapon',
    rarity: 'epic',
    value: 40_000,
    stats: { attack: 26, drop: 8 },
    unique: { on: 'kill', do: [{ kind: 'heal', target: 'allies', hpPercent: 8 }] },
  },
  jade_vase_cuff: {
    type: 'arms',
    rarity: 'epic',
    value: 90_000,
    stats: { attack: 24 },
    unique: { on: 'cast', do: [{ kind: 'status', target: 'foe', status: 'silence', percent: 100, durationMs: 3000 }] },
  },
  tiger_power_hat: {
    type: 'head',
    rarity: 'epic',
    value: 90_000,
    stats: { hp: 26, skill: 10 },
    unique: { on: 'cast', do: [{ kind: 'damage', target: 'foes', attackPercent: 90 }] },
  },
  turtle_shell: {
    type: 'body',
    rarity: 'epic',
    value: 160_000,
    stats: { hp: 46, defence: 10 },
    unique: {
      on: 'hit_taken',
      chancePercent: 25,
      when: { if: 'self_below', hpPercent: 50 },
      do: [{ kind: 'shield', target: 'self', hpPercent: 12 }],
    },
  },
  diamond_snare: {
    type: 'arms',
    rarity: 'legend',
    value: 240_000,
    stats: { attack: 36 },
    unique: {
      on: 'strike',
      chancePercent: 12,
      do: [
        { kind: 'dispel', target: 'foe' },
        { kind: 'status', target: 'foe', status: 'weak', percent: 20, durationMs: 3000 },
      ],
    },
  },
  plantain_fan: {
    type: 'weapon',
    rarity: 'legend',
    value: 400_000,
    stats: { attack: 56 },
    unique: {
      on: 'fight_start',
      do: [
        { kind: 'damage', target: 'foes', attackPercent: 150 },
        { kind: 'status', target: 'foes', status: 'slow', percent: 25, durationMs: 5000 },
      ],
    },
  },
  scorpion_spurs: {
    type: 'legs',
    rarity: 'epic',
    value: 260_000,
    stats: { hp: 40, crit: 3 },
    unique: { on: 'crit', do: [{ kind: 'status', target: 'foe', status: 'poison', percent: 200, durationMs: 4000 }] },
  },
  purple_bells: {
    type: 'arms',
    rarity: 'legend',
    value: 600_000,
    stats: { attack: 52 },
    unique: {
      on: 'cast',
      do: [{ kind: 'status', target: 'foes', status: 'blind', percent: 45, durationMs: 4000 }],
    },
  },
  golden_cymbal: {
    type: 'head',
    rarity: 'epic',
    value: 400_000,
    stats: { hp: 56, defence: 10 },
    unique: {
      on: 'fight_start',
      do: [{ kind: 'status', target: 'self', status: 'guard', percent: 60, durationMs: 4000 }],
    },
  },
  yin_yang_plate: {
    type: 'body',
    rarity: 'legend',
    value: 800_000,
    stats: { hp: 92 },
    unique: {
      on: 'hit_taken',
      chancePercent: 20,
      do: [
        { kind: 'cleanse', target: 'self' },
        { kind: 'heal', target: 'self', hpPercent: 6 },
      ],
    },
  },
  deer_staff: {
    type: 'weapon',
    rarity: 'epic',
    value: 600_000,
    stats: { attack: 80, hp: 20 },
    unique: { on: 'strike', chancePercent: 30, do: [{ kind: 'heal', target: 'weakest_ally', hpPercent: 4 }] },
  },
  leopard_steps: {
    type: 'legs',
    rarity: 'legend',
    value: 1_000_000,
    stats: { hp: 78, speed: 4 },
    unique: {
      on: 'kill',
      do: [
        { kind: 'status', target: 'self', status: 'haste', percent: 40, durationMs: 5000 },
        { kind: 'quicken', target: 'self', ms: 1500 },
      ],
    },
  },
  cold_razor: {
    type: 'arms',
    rarity: 'epic',
    value: 800_000,
    stats: { attack: 72 },
    unique: {
      on: 'strike',
      when: { if: 'foe_below', hpPercent: 30 },
      do: [{ kind: 'damage', target: 'weakest_foe', attackPercent: 45 }],
    },
  },
  moon_pestle: {
    type: 'weapon',
    rarity: 'legend',
    value: 1_500_000,
    stats: { attack: 112, crit: 5 },
    unique: {
      on: 'crit',
      chancePercent: 30,
      do: [
        { kind: 'status', target: 'foe', status: 'stun', percent: 100, durationMs: 700 },
        { kind: 'damage', target: 'foe', attackPercent: 150 },
      ],
    },
  },
  tight_fillet: {
    type: 'head',
    rarity: 'legend',
    value: 1_500_000,
    stats: { hp: 70, attack: 40 },
    unique: {
      on: 'hit_taken',
      chancePercent: 40,
      do: [
        { kind: 'status', target: 'self', status: 'might', percent: 40, durationMs: 3000 },
        { kind: 'focus', points: 5 },
      ],
    },
  },
  thick_hide: {
    type: 'body',
    rarity: 'legend',
    value: 0,
    stats: { hp: 40, defence: 30 },
    unique: { on: 'hit_taken', chancePercent: 50, do: [{ kind: 'heal', target: 'self', hpPercent: 3 }] },
  },
});
