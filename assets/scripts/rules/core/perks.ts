import { POINT_BONUSES, SOURCE_KINDS, type BonusId, type Perk, type SourceKind } from '../../data/effects';
import type { TextKey } from '../../data/text';
import { percentOf } from './percent';

/** A perk, and the name under which a breakdown lists it. */
export interface Source {
  kind: SourceKind;
  name: TextKey;
  perk: Perk;
}

export type BonusTotals = Record<BonusId, number>;

function noBonuses(): BonusTotals {
  // Written out, because an engine would keep an object built from `BONUS_IDS` as a slow hash table.
  return {
    attack: 0,
    hp: 0,
    defence: 0,
    speed: 0,
    crit: 0,
    critDamage: 0,
    skill: 0,
    cooldown: 0,
    bossDamage: 0,
    gold: 0,
    bounty: 0,
    exp: 0,
    drop: 0,
    focus: 0,
    heavyBlow: 0,
    sips: 0,
    sipHeal: 0,
  };
}

/** Nothing, if there is no source of that kind. */
function addUp(sources: readonly Source[], kind: SourceKind): BonusTotals | undefined {
  let totals: BonusTotals | undefined;
  for (let at = 0; at < sources.length; at++) {
    if (sources[at].kind !== kind) continue;
    const { bonuses = {} } = sources[at].perk;
    totals ??= noBonuses();
    let id: BonusId;
    for (id in bonuses) totals[id] += bonuses[id] ?? 0;
  }
  return totals;
}

/** What all the sources come to: +50% from gear and +100% from boons are +200%. */
export function combineBonuses(sources: readonly Source[]): BonusTotals {
  const totals = noBonuses();
  for (const kind of SOURCE_KINDS) {
    const own = addUp(sources, kind);
    if (!own) continue;
    let id: BonusId;
    for (id in own) {
      if (own[id] === 0) continue;
      if (POINT_BONUSES.includes(id)) totals[id] += own[id];
      else totals[id] = percentOf(100 + totals[id], Math.max(100 + own[id], 0)) - 100;
    }
  }
  return totals;
}

/** The perk with each bonus multiplied, and rounded down. Its effects stay as they are. */
export function timesPerk(perk: Perk, factor: number): Perk {
  const bonuses: Partial<BonusTotals> = {};
  let id: BonusId;
  for (id in perk.bonuses) bonuses[id] = Math.floor((perk.bonuses?.[id] ?? 0) * factor);
  return { ...perk, bonuses };
}
