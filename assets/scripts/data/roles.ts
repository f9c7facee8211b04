import type { Perk } from './effects';

export const ROLE_IDS = ['striker', 'guardian', 'healer', 'trickster', 'herald'] as const;
export type RoleId = (typeof ROLE_IDS)[number];

/** What every hero of a role has. The leader is a striker, so that role must leave the plain stats alone. */
export const ROLES: Record<RoleId, Perk> = {
  striker: {
    effects: [{ on: 'kill', do: [{ kind: 'status', target: 'self', status: 'might', percent: 30, durationMs: 4000 }] }],
  },
  guardian: {
    effects: [
      { on: 'fight_start', do: [{ kind: 'status', target: 'self', status: 'taunt', percent: 100, durationMs: 4000 }] },
    ],
    bonuses: { defence: 20 },
  },
  healer: {
    effects: [
      {
        on: 'strike',
        when: { if: 'ally_below', hpPercent: 30 },
        do: [{ kind: 'heal', target: 'weakest_ally', hpPercent: 3 }],
      },
    ],
  },
  trickster: { bonuses: { cooldown: 20 } },
  herald: { effects: [{ on: 'cast', do: [{ kind: 'shield', target: 'allies', hpPercent: 5 }] }] },
};

/** And what he has besides, while he stands in the row that suits his role. The leader sets out alone, and so in front. */
export const ROLE_ROWS: Record<RoleId, { row: 'front' | 'back'; perk: Perk }> = {
  striker: { row: 'back', perk: { bonuses: { attack: 40 } } },
  guardian: { row: 'front', perk: { bonuses: { attack: 60, defence: 80 } } },
  healer: { row: 'back', perk: { bonuses: { cooldown: 40 } } },
  trickster: { row: 'back', perk: { bonuses: { cooldown: 40 } } },
  herald: { row: 'back', perk: { bonuses: { cooldown: 40 } } },
};
