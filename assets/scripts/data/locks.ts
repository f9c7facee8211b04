import type { ItemId } from './items';

/**
 * What a stage needs before it opens. The party earns either kind by itself, on the stage before:
 * so many wins against its enemy, or a key that its boss drops by chance, and at the latest on the last of `wins`.
 */
export interface Lock {
  wins: number;
  key?: { item: ItemId; chancePercent: number };
}

const pass = (item: ItemId): Lock => ({ wins: 60, key: { item, chancePercent: 2 } });

/** By the stage that is locked. The road east asks for no passes: they are stamped already. */
export const LOCKS: Readonly<Partial<Record<number, Lock>>> = {
  60: { wins: 5 },
  91: pass('pass_flowing_sands'),
  140: { wins: 15 },
  181: pass('pass_lotus_caves'),
  230: { wins: 20 },
  271: pass('pass_heaven_river'),
  320: { wins: 25 },
  361: pass('pass_flaming_mountain'),
  410: { wins: 30 },
  451: pass('pass_thorn_ridge'),
  500: { wins: 35 },
  541: pass('pass_lion_camel'),
  590: { wins: 40 },
  631: pass('pass_bottomless_cave'),
  680: { wins: 45 },
  721: pass('pass_vulture_peak'),
  810: { wins: 81 },
  1620: { wins: 90 },
  2070: { wins: 99 },
};
