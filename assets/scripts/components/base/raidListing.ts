import { BANDS, type BandId } from '../../data/base/bands';
import { bandsAbroad, playRaid, type Raid } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { beastPortrait } from '../beasts/beastPictures';
import { stackWords } from '../text/stacks';
import { countdown, words } from '../text/words';
import type { Listing } from './ListPopup';
import type { Offer } from './OfferRow';

function raidOffer(
  id: string,
  { band, fallsMs }: Raid,
  held: 'last_beaten' | 'holds',
  failed: 'last_lost' | 'fails',
): Offer {
  const count = BANDS[band].count - fallsMs.length;
  return {
    id,
    picture: beastPortrait(BANDS[band].species),
    name: words(`band.${band}.name`),
    status: words(`base.raid.${count > 0 ? failed : held}`, { count }),
    statusHue: count > 0 ? 'red' : 'jade',
  };
}

function watchable(offer: Offer, press: () => void): Offer {
  return { ...offer, action: { caption: words('base.button.watch'), look: 'paper', press } };
}

function timingWords(): string {
  const { base, now } = GlobalThis.state;
  if (base.raidAt === null) return words('base.raid.none');
  return base.raid?.isOver === false
    ? words('base.raid.now')
    : words('base.raid.next', { time: countdown(base.raidAt - now) });
}

/** The last raid, and how each band that is abroad would fare against the defences as they stand. */
export function raidListing(watch: (raid: Raid) => void): Listing {
  const { state } = GlobalThis;
  const forecast = (band: BandId): Offer => {
    const raid = playRaid(state, band);
    const { count, hp, prize } = BANDS[band];
    const detail = words('base.raid.band', { count, hp, prize: stackWords(prize) });
    return watchable({ ...raidOffer(band, raid, 'holds', 'fails'), detail }, () => watch(raid));
  };
  const last = state.base.raid;
  const report = last?.isOver
    ? [watchable(raidOffer('LastRaid', last, 'last_beaten', 'last_lost'), () => watch(last))]
    : [];
  return {
    title: 'base.raids.title',
    note: timingWords(),
    offers: report.concat(bandsAbroad(state.base).map(forecast)),
  };
}
