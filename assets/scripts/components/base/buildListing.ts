import { BUILDING_IDS, BUILDINGS, type BuildingId } from '../../data/base/buildings';
import { buildRefusal, nextStep, siteOf } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { words } from '../text/words';
import { guarded, lockWords, standing } from './actions';
import { buildingIcon } from './basePictures';
import { buildingDoes, buildingName } from './baseWords';
import type { Listing } from './ListPopup';
import type { Offer } from './OfferRow';

export function buildListing(choose: (kind: BuildingId) => void): Listing {
  const { state } = GlobalThis;
  const count = (kind: BuildingId): number => siteOf(state.base).ofKind[kind].length;
  const isComplete = (kind: BuildingId): boolean => count(kind) >= BUILDINGS[kind].most;
  const step = nextStep(state);
  const wanted = step.kind === 'build' ? [step.building] : [];
  const others = BUILDING_IDS.filter((kind) => !wanted.includes(kind));
  const kinds = wanted.concat(
    others.filter((kind) => !isComplete(kind)),
    others.filter(isComplete),
  );
  const offers = kinds.map((kind): Offer => {
    const { most, tech, costs } = BUILDINGS[kind];
    const refusal = buildRefusal(state, kind);
    return {
      id: kind,
      picture: buildingIcon(kind),
      name: buildingName(kind),
      ...standing(lockWords(refusal, { tech }), words('base.built', { count: count(kind), most })),
      detail: `${words(`building.${kind}.blurb`)}\n${buildingDoes(kind, 1)}`,
      cost: isComplete(kind) ? [] : costs[0],
      action: guarded(words('base.button.build'), refusal, () => choose(kind)),
    };
  });
  return { title: 'base.build.title', note: words('base.build.note'), offers };
}
