import { DataTable } from '../../data/DataTable';
import type { HeroId } from '../../data/heroes';
import { REPEATS, STAR_PERK } from '../../data/recruit';
import { ROLES } from '../../data/roles';
import type { GameState } from '../state';
import { timesPerk, type Source } from './perks';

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

/** What a hero has by being who he is: his role, and his stars. */
export function companionSources(state: GameState, heroId: HeroId): Source[] {
  const { role } = DataTable.heroes[heroId];
  const { stars } = starProgress(state, heroId);
  const sources: Source[] = [{ name: `role.${role}`, perk: ROLES[role] }];
  if (stars > 0) sources.push({ name: 'stars.source', perk: timesPerk(STAR_PERK, stars) });
  return sources;
}
