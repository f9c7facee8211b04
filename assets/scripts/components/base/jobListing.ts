import { JOB_IDS, JOBS, type JobId } from '../../data/base/rates';
import { HOUR_MS } from '../../data/tuning';
import { beastAt, jobRefusal, keptAsFeed, paceOf, stockNeeded, type Building } from '../../rules/systems/base';
import { GlobalThis } from '../../state/GlobalThis';
import { pictures } from '../shell/pictures';
import { rate, words } from '../text/words';
import { guarded, lockWords, send, standing } from './actions';
import { itemName } from './baseWords';
import type { Listing } from './ListPopup';
import type { Offer } from './OfferRow';

/** While at work: at the pace of the building's worker, or without one at the standard pace. */
export function madeHourly(building: Building, job: JobId): number {
  const beast = beastAt(GlobalThis.state, building);
  return (
    (JOBS[job].makes * HOUR_MS * (beast ? paceOf(GlobalThis.game, beast, building) : 100)) / (JOBS[job].workMs * 100)
  );
}

export function hourlyWords(count: number): string {
  return rate(count < 10 ? count : Math.round(count));
}

/** Why a job needs more in stock than a batch takes. */
function feedWords(job: JobId): string | undefined {
  const feed = JOBS[job].inputs.find(({ item }) => keptAsFeed(item) > 0);
  return feed && words('base.feed', { item: itemName(feed.item), count: feed.count, kept: keptAsFeed(feed.item) });
}

export function jobOffer(building: Building, job: JobId): Offer {
  const status = words('base.batch', { count: JOBS[job].makes, hourly: hourlyWords(madeHourly(building, job)) });
  const picture = pictures.item(job);
  return { id: job, picture, name: itemName(job), status, detail: feedWords(job), cost: stockNeeded(job) };
}

export function jobListing(building: Building, close: () => void): Listing {
  const offers = JOB_IDS.filter((job) => JOBS[job].at === building.kind).map((job): Offer => {
    const offer = jobOffer(building, job);
    const refusal = jobRefusal(GlobalThis.state.base, building, job);
    const choose = (): unknown => send({ type: 'SetJob', building: building.uid, job }) && close();
    return {
      ...offer,
      ...standing(job === building.job ? undefined : lockWords(refusal, { tech: JOBS[job].tech }), offer.status),
      detail: offer.detail ?? words(`item.${job}.blurb`),
      action: guarded(words('base.button.choose'), refusal, choose),
    };
  });
  return { title: 'base.jobs.title', note: words('base.jobs.note'), offers };
}
