import { ACT_IDS, ACTS } from '../../../assets/scripts/data/story/acts';
import { PLACES } from '../../../assets/scripts/data/story/maps';
import { STOCK } from '../../../assets/scripts/data/story/shops';

it('gives each act a town with a shop, and each later dungeon an idea of its own', () => {
  expect(ACT_IDS.filter((act) => !STOCK[ACTS[act].places[0]])).toEqual([]);
  const ideas = ACT_IDS.map((act) => [...new Set(ACTS[act].places.flatMap((place) => PLACES[place].maze ?? []))]);
  expect(ideas).toEqual([[], [], [], ['water'], ['wind'], ['mirror']]);
});
