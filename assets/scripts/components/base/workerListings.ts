import { POSTS } from '../../data/base/rates';
import {
  aptitudeOf,
  assignRefusal,
  buildingOf,
  hasHitch,
  isAtWork,
  mostWorkers,
  workerAt,
  workerOf,
  type Building,
} from '../../rules/systems/base';
import { beastOf, isOnTeam, type OwnedBeast } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { beastPortrait } from '../beasts/beastPictures';
import { words } from '../text/words';
import { guarded, send } from './actions';
import { buildingIcon } from './basePictures';
import { buildingName, choreWords, workName } from './baseWords';
import type { Listing } from './ListPopup';
import type { Offer } from './OfferRow';

/** A post, by who holds it and what they are doing. */
export function postOffer(post: Building): Offer {
  const { state } = GlobalThis;
  const worker = workerAt(state.base, post);
  const beast = worker && beastOf(state, worker.beast);
  const [id, name] = [`post_${post.kind}`, buildingName(post.kind)];
  if (!worker || !beast) {
    const status = words('base.vacant', { work: workName(post.kind) });
    return { id, picture: buildingIcon(post.kind), name, status, statusHue: 'amber' };
  }
  const statusHue = hasHitch(worker) ? 'red' : 'jade';
  return { id, picture: beastPortrait(beast.species), name, status: choreWords(worker), statusHue };
}

export function workerListing(open: (post: Building) => void, pickFor: (post: Building) => void): Listing {
  const { state } = GlobalThis;
  const { base, wilds } = state;
  const offers = base.buildings
    .filter(({ kind }) => POSTS[kind])
    .map((post): Offer => ({
      ...postOffer(post),
      action: workerAt(base, post)
        ? { caption: words('base.button.open'), look: 'paper', press: () => open(post) }
        : { caption: words('base.button.assign'), look: 'jade', press: () => pickFor(post) },
    }));
  if (offers.length === 0) return { title: 'base.workers.title', note: words('base.workers.none'), offers };

  const spare = wilds.beasts.filter(({ uid }) => !isAtWork(state, uid) && !isOnTeam(state, uid)).length;
  return {
    title: 'base.workers.title',
    note: words('base.workers.count', { count: base.workers.length, most: mostWorkers(base), spare }),
    offers,
    action: { caption: words('base.button.by_aptitude'), look: 'red', press: () => send({ type: 'AssignByAptitude' }) },
  };
}

function whereabouts({ uid }: OwnedBeast): string {
  const { state } = GlobalThis;
  const worker = workerOf(state.base, uid);
  const post = worker && buildingOf(state.base, worker.post);
  if (post) return words('base.works_at', { building: buildingName(post.kind) });
  return words(isOnTeam(state, uid) ? 'base.on_team' : 'base.in_box');
}

function candidateOffer(beast: OwnedBeast, post: Building, close: () => void): Offer {
  const { state } = GlobalThis;
  const percent = aptitudeOf(beast, post);
  const aptitude =
    post.kind === 'tower'
      ? words('base.guard', { attack: percent })
      : words('base.aptitude', { work: workName(post.kind), percent });
  const relieve = (): unknown => send({ type: 'RelieveWorker', beast: beast.uid }) && close();
  const assign = (): unknown => send({ type: 'AssignWorker', building: post.uid, beast: beast.uid }) && close();
  return {
    id: beast.species,
    picture: beastPortrait(beast.species),
    name: words(`beast.${beast.species}.name`),
    status: `${aptitude}\n${whereabouts(beast)}`,
    action:
      workerAt(state.base, post)?.beast === beast.uid
        ? { caption: words('base.button.relieve'), look: 'paper', press: relieve }
        : guarded(words('base.button.assign'), assignRefusal(state, beast.uid, post), assign),
  };
}

/** Those who could hold a post, the ablest first. */
export function candidateListing(post: Building, close: () => void): Listing {
  const offers = GlobalThis.state.wilds.beasts
    .filter((beast) => aptitudeOf(beast, post) > 0)
    .sort((a, b) => aptitudeOf(b, post) - aptitudeOf(a, post) || a.uid - b.uid)
    .map((beast) => candidateOffer(beast, post, close));
  const tip = post.kind === 'tower' ? 'base.pick.guard' : 'base.pick.note';
  const note = words(offers.length > 0 ? tip : 'base.pick.none', { work: workName(post.kind) });
  return { title: 'base.pick.title', note, offers };
}
