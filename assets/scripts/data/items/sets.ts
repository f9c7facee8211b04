import type { Perk } from '../effects';
import type { RegionId } from '../regions';

/** Each region has one set, which goes by the region's id. */
export type SetId = RegionId;

interface GearSet {
  /** Each works once one hero wears that many pieces. */
  steps: readonly { pieces: number; perk: Perk }[];
}

export const SETS: Record<SetId, GearSet> = {
  tang_frontier: {
    steps: [
      { pieces: 2, perk: { bonuses: { crit: 5 } } },
      { pieces: 4, perk: { bonuses: { critDamage: 40 } } },
      {
        pieces: 5,
        perk: {
          effects: [
            { on: 'crit', do: [{ kind: 'status', target: 'foe', status: 'exposed', percent: 15, durationMs: 3000 }] },
          ],
        },
      },
    ],
  },
  flowing_sands: {
    steps: [
      { pieces: 2, perk: { bonuses: { hp: 25 } } },
      { pieces: 4, perk: { bonuses: { defence: 25 } } },
      {
        pieces: 5,
        perk: {
          effects: [
            {
              on: 'fight_start',
              do: [
                { kind: 'status', target: 'self', status: 'taunt', percent: 100, durationMs: 8000 },
                { kind: 'status', target: 'self', status: 'guard', percent: 30, durationMs: 8000 },
              ],
            },
          ],
        },
      },
    ],
  },
  lotus_caves: {
    steps: [
      { pieces: 2, perk: { bonuses: { skill: 25 } } },
      { pieces: 4, perk: { bonuses: { cooldown: 15 } } },
      { pieces: 5, perk: { effects: [{ on: 'cast', do: [{ kind: 'quicken', target: 'allies', ms: 200 }] }] } },
    ],
  },
  heaven_river: {
    steps: [
      { pieces: 2, perk: { bonuses: { speed: 10 } } },
      { pieces: 4, perk: { bonuses: { attack: 40 } } },
      {
        pieces: 5,
        perk: {
          effects: [{ on: 'strike', chancePercent: 20, do: [{ kind: 'damage', target: 'foe', attackPercent: 100 }] }],
        },
      },
    ],
  },
  flaming_mountain: {
    steps: [
      { pieces: 2, perk: { bonuses: { defence: 25 } } },
      { pieces: 4, perk: { bonuses: { hp: 60 } } },
      {
        pieces: 5,
        perk: { effects: [{ on: 'hit_taken', do: [{ kind: 'damage', target: 'foes', attackPercent: 120 }] }] },
      },
    ],
  },
  thorn_ridge: {
    steps: [
      { pieces: 2, perk: { bonuses: { attack: 40 } } },
      {
        pieces: 4,
        perk: {
          effects: [
            {
              on: 'strike',
              chancePercent: 35,
              do: [{ kind: 'status', target: 'foe', status: 'poison', percent: 150, durationMs: 4000 }],
            },
          ],
        },
      },
      {
        pieces: 5,
        perk: {
          effects: [
            {
              on: 'cast',
              do: [
                { kind: 'status', target: 'foes', status: 'poison', percent: 250, durationMs: 6000 },
                { kind: 'status', target: 'foes', status: 'weak', percent: 15, durationMs: 6000 },
              ],
            },
          ],
        },
      },
    ],
  },
  lion_camel: {
    steps: [
      { pieces: 2, perk: { bonuses: { bossDamage: 20 } } },
      { pieces: 4, perk: { bonuses: { attack: 80 } } },
      {
        pieces: 5,
        perk: {
          effects: [
            {
              on: 'strike',
              chancePercent: 12,
              when: { if: 'boss' },
              do: [
                { kind: 'dispel', target: 'foe' },
                { kind: 'damage', target: 'foe', attackPercent: 200 },
              ],
            },
          ],
        },
      },
    ],
  },
  bottomless_cave: {
    steps: [
      { pieces: 2, perk: { bonuses: { gold: 15, attack: 40 } } },
      { pieces: 4, perk: { bonuses: { bounty: 30, drop: 20, hp: 60 } } },
      {
        pieces: 5,
        perk: {
          bonuses: { gold: 25, attack: 160 },
          effects: [
            { on: 'kill', do: [{ kind: 'status', target: 'allies', status: 'might', percent: 25, durationMs: 6000 }] },
          ],
        },
      },
    ],
  },
  vulture_peak: {
    steps: [
      { pieces: 2, perk: { bonuses: { focus: 25, attack: 50 } } },
      { pieces: 4, perk: { bonuses: { heavyBlow: 60, hp: 80 } } },
      {
        pieces: 5,
        perk: {
          bonuses: { attack: 120 },
          effects: [{ on: 'strike', chancePercent: 50, do: [{ kind: 'focus', points: 2 }] }],
        },
      },
    ],
  },
};
