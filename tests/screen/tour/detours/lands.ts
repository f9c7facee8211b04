import { BUILDINGS } from '../../../../assets/scripts/data/base/buildings';
import { LATE_TECH_IDS, TECH_IDS } from '../../../../assets/scripts/data/base/techs';
import { LAND_IDS } from '../../../../assets/scripts/data/wilds/lands';
import type { Game } from '../../../../assets/scripts/rules';
import { addBeast } from '../../../../assets/scripts/rules/systems/wilds';
import { PLANNED_LATE } from '../../../../tools/bots/basePlots';
import { build } from '../../../rules/base/bases';
import { part } from '../boxes';
import type { Detour, Tourist } from '../Tourist';

function withServices(game: Game) {
  const { base, wilds } = game.state;
  base.techs = TECH_IDS.slice();
  if (base.buildings.length === 0) build(game, 'shelter', 6, 0, 3);
  for (const { kind, x, y } of PLANNED_LATE) build(game, kind, x, y, 2);
  addBeast(game, 'brocade_pheasant', 11);
  Object.assign(wilds, { conquered: LAND_IDS.slice(), overthrown: { meadow: 1, forest: 3 }, dared: 'meadow' });
}

/** With a bundle to fetch, on an empty belly. */
function afterFainting({ state: { wilds } }: Game) {
  wilds.conquered = LAND_IDS.slice();
  wilds.belly = 0;
  wilds.bundles.snow = { at: { x: 9, y: 9 }, holds: BUILDINGS.caravan_post.costs[2].slice() };
}

async function useEachService(tourist: Tourist) {
  const { visitor } = tourist;
  for (const building of visitor.state.base.buildings.slice(-PLANNED_LATE.length)) {
    part('Content').getComponentInChildren('BaseScene').openBuilding(building);
    await tourist.follow([() => undefined, 'BuildingPopup/Collect Close Close']);
  }
}

export const LAND_DETOURS: Detour[] = [
  [withServices, ['WildsTab ToBase', useEachService]],
  [
    ({ state: { base } }) => (base.techs = base.techs.filter((tech) => !LATE_TECH_IDS.some((id) => id === tech))),
    ['WildsTab ToBase ResearchTab Late/* EarlyTab LateTab'],
  ],
  [afterFainting, ['WildsTab ToWilds Lands', ...LAND_IDS.map((land) => `Painting/${land} Rumours Close`)]],
];
