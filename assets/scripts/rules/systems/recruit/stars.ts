import { DataTable } from '../../../data/DataTable';
import type { HeroId } from '../../../data/heroes';
import { REPEATS, SKILL_STARS, STAR_PERK } from '../../../data/recruit';
import { timesPerk, type GameState, type Source } from '../../core';

export interface StarProgress {
  stars: number;
  /** The repeats held towards the next star, and how many it takes. Absent at the last star. */
  next?: { held: number; needed: number };
}

export function starProgress({ recruit }: GameState, heroId: HeroId): StarProgress {
  let held = recruit.repeats[heroId] ?? 0;
  let stars = 0;
  for (const needed of REPEATS[DataTable.heroes[heroId].rarity].perStar) {
    if (held < needed) return { stars, next: { held, needed } };
    held -= needed;
    stars += 1;
  }
  return { stars };
}

export function starSources(state: GameState, heroId: HeroId): Source[] {
  const { stars } = starProgress(state, heroId);
  if (stars === 0) return [];
  const skillAdds = DataTable.heroes[heroId].stars.filter((_, index) => stars >= SKILL_STARS[index]);
  return [{ kind: 'stars', name: 'stars.source', perk: { ...timesPerk(STAR_PERK, stars), skillAdds } }];
}
