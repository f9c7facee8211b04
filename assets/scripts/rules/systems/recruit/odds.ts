// The draw and the odds on the screen both come from `oddsIn` and `droughtAfter`, so they cannot disagree.
import { RARITY_IDS, type RarityId } from '../../../data/heroes';
import { RECRUIT, type Odds } from '../../../data/recruit';
import type { Drought } from './state';

const NONE: Readonly<Odds> = { common: 0, rare: 0, epic: 0, legend: 0 };

/** The most draws that an epic or better, and a legend, can still take. */
export function drawsToGuarantee({ sinceEpic, sinceLegend }: Drought): { epic: number; legend: number } {
  const legend = RECRUIT.legendWithin - sinceLegend;
  return { epic: Math.min(RECRUIT.epicWithin - sinceEpic, legend), legend };
}

/** The odds of the next draw. A guaranteed epic takes nothing from the chance of a legend. */
export function oddsIn(drought: Drought): Odds {
  const { odds } = RECRUIT;
  const left = drawsToGuarantee(drought);
  if (left.legend === 1) return { ...NONE, legend: 100 };
  return left.epic === 1 ? { ...NONE, epic: 100 - odds.legend, legend: odds.legend } : odds;
}

export function droughtAfter({ sinceEpic, sinceLegend }: Drought, rarity: RarityId): Drought {
  if (rarity === 'legend') return { sinceEpic: 0, sinceLegend: 0 };
  return { sinceEpic: rarity === 'epic' ? 0 : sinceEpic + 1, sinceLegend: sinceLegend + 1 };
}

/**
 * The share of each rarity in the long run, guarantees included. A legend resets both counters,
 * so it is enough to count what is expected from one legend to the next.
 */
export function overallOdds(): Odds {
  const expected = { ...NONE };
  /** The chance of coming this far without a legend, by the draws since an epic. */
  let chances = new Map([[0, 1]]);
  for (let sinceLegend = 0; sinceLegend < RECRUIT.legendWithin; sinceLegend++) {
    const next = new Map<number, number>();
    chances.forEach((reached, sinceEpic) => {
      const drought = { sinceEpic, sinceLegend };
      for (const rarity of RARITY_IDS) {
        const chance = (reached * oddsIn(drought)[rarity]) / 100;
        expected[rarity] += chance;
        if (rarity === 'legend' || chance === 0) continue;
        const after = droughtAfter(drought, rarity).sinceEpic;
        next.set(after, (next.get(after) ?? 0) + chance);
      }
    });
    chances = next;
  }

  const draws = RARITY_IDS.reduce((sum, rarity) => sum + expected[rarity], 0);
  for (const rarity of RARITY_IDS) expected[rarity] *= 100 / draws;
  return expected;
}
