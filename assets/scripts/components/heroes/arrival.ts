import { DataTable } from '../../data/DataTable';
import type { HeroId } from '../../data/heroes';
import { stageWords, words } from '../text/words';

/** How to get a hero who has not been met. */
export function arrivalWords(heroId: HeroId): string {
  const { joinsAtStage } = DataTable.heroes[heroId];
  return joinsAtStage === undefined
    ? words('hero.recruited')
    : words('hero.joins', { stage: stageWords(joinsAtStage) });
}
