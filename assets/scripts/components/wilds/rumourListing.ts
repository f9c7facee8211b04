// What is known of a land's overlord, its rare beast, and a bundle that lies in it.
import { LANDS, type LandId } from '../../data/wilds/lands';
import { OVERLORD, OVERLORDS } from '../../data/wilds/overlords';
import { SPECIES } from '../../data/wilds/species';
import type { Waymark } from '../../rules/systems/base';
import { hasCome, hasRisen, spoilsOf } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { standing } from '../base/actions';
import type { Listing } from '../base/ListPopup';
import type { Offer } from '../base/OfferRow';
import { beastPortrait } from '../beasts/beastPictures';
import { stackWords } from '../text/stacks';
import { stageWords, words } from '../text/words';
import { beastName } from './beastWords';
import { controlPicture } from './wildsPictures';

const FIGURES = { ...OVERLORD, seasons: OVERLORD.seasons.length };

function lockOf(stage: number): string | undefined {
  return GlobalThis.state.road.highestStage < stage ? words('rumours.comes', { stage: stageWords(stage) }) : undefined;
}

function overlordOffer(land: LandId): Offer {
  const { boss, overlord } = LANDS[land];
  const { comesAtStage, level, rule } = OVERLORDS[overlord];
  const unbeaten = hasRisen(GlobalThis.state, land) ? undefined : words('rumours.after', { beast: beastName(boss) });
  const advice = words('rumours.overlord', { level, items: stackWords(spoilsOf(overlord).slice(0, 1)) });
  return {
    id: overlord,
    picture: beastPortrait(overlord),
    name: beastName(overlord),
    ...standing(lockOf(comesAtStage) ?? unbeaten, advice),
    detail: words(`overlord.${rule}`, FIGURES),
  };
}

function rareOffer(land: LandId): Offer {
  const { rare } = LANDS[land];
  const lock = lockOf(SPECIES[rare].comesAtStage ?? 0);
  const isCaught = GlobalThis.state.wilds.codex.includes(rare);
  return {
    id: rare,
    picture: isCaught ? beastPortrait(rare) : controlPicture('lure'),
    name: beastName(rare),
    ...standing(lock, words(isCaught ? 'rumours.rare.caught' : 'rumours.rare')),
    detail: lock ? undefined : words(`haunt.${rare}.hint`),
  };
}

export function rumourListing(land: LandId, close: () => void): Listing {
  const { state } = GlobalThis;
  const leadingTo = (to: Waymark, offer: Offer): Offer => {
    const press = (): unknown => GlobalThis.dispatch({ type: 'ShrinkEarth', land, to }) ?? close();
    const isOpen = state.base.techs.includes('earth_shrinking') && (to !== 'haunt' || hasCome(state, LANDS[land].rare));
    return isOpen ? { ...offer, action: { caption: words('rumours.go'), look: 'jade', press } } : offer;
  };
  const offers = [leadingTo('boss', overlordOffer(land)), leadingTo('haunt', rareOffer(land))];
  const bundle = state.wilds.bundles[land];
  if (bundle) {
    const [name, status, detail] = [words('wilds.bundle'), words('rumours.bundle'), stackWords(bundle.holds)];
    offers.unshift(leadingTo('bundle', { id: 'Bundle', picture: controlPicture('bundle'), name, status, detail }));
  }
  return { title: 'rumours.title', note: words('rumours.note', FIGURES), offers };
}
