// What each of the buildings that the road opens has to offer.
import type { BuildingId } from '../../data/base/buildings';
import { ORDERS } from '../../data/base/caravans';
import { HALL_IDS, HALLS } from '../../data/base/pagoda';
import { OFFERING, WEATHER_IDS, WEATHERS } from '../../data/base/weathers';
import { LAND_IDS, LANDS } from '../../data/wilds/lands';
import { RANKS } from '../../data/wilds/overlords';
import { TOP_BEAST_LEVEL } from '../../data/wilds/tuning';
import type { Command, Refusal } from '../../rules';
import {
  caravanOf,
  caravanRoom,
  dareRefusal,
  drillCost,
  drillRefusal,
  orderRefusal,
  ordersOf,
  storeyCost,
  storeyRefusal,
  storeysOf,
  weatherRefusal,
} from '../../rules/systems/base';
import { beastStats, rankBeaten, rankPercent } from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { beastPortrait } from '../beasts/beastPictures';
import { pictures } from '../shell/pictures';
import { bonusLines, effectWords } from '../text/effects';
import { stackWords } from '../text/stacks';
import { countdown, listed, words } from '../text/words';
import { beastName } from '../wilds/beastWords';
import { guarded, lockWords, send, standing } from './actions';
import { sign } from './basePictures';
import type { Listing } from './ListPopup';
import type { Offer } from './OfferRow';

/** The status and the button of an offer that sends one command. */
function terms(
  caption: string,
  command: Command,
  refusal: Refusal | undefined,
  status: string,
): Pick<Offer, 'status' | 'action'> {
  return { ...standing(lockWords(refusal), status), action: guarded(caption, refusal, () => send(command)) };
}

function caravanListing(): Listing {
  const { state } = GlobalThis;
  const caravan = caravanOf(state);
  const offers = ordersOf(caravan).map((order): Offer => {
    const { goods, pay } = ORDERS[order];
    const pays = words('caravan.pays', { items: stackWords(pay) });
    return {
      id: order,
      picture: pictures.item(pay[0].item),
      name: words(`order.${order}.name`),
      ...terms(words('caravan.load'), { type: 'FillOrder', order }, orderRefusal(state, order), pays),
      cost: caravan.loaded.includes(order) ? [] : goods,
    };
  });
  const note =
    caravan.loaded.length > 0
      ? words('caravan.next', { time: countdown(caravan.nextAt - state.now) })
      : words('caravan.waiting', { count: caravanRoom(state.base) });
  return { title: 'building.caravan_post.name', note, offers };
}

function drillListing(): Listing {
  const { state } = GlobalThis;
  const offers = state.wilds.beasts
    .filter(({ level }) => level < TOP_BEAST_LEVEL)
    .map((beast): Offer => {
      const { uid, species: kind, level } = beast;
      const [{ hp, attack }, next] = [level, level + 1].map((each) => beastStats({ kind, level: each }));
      const gain = words('drill.gain', { hp, attack, nextHp: next.hp, nextAttack: next.attack });
      return {
        id: kind,
        picture: beastPortrait(kind),
        name: words('wilds.named', { name: beastName(kind), level }),
        ...terms(words('drill.do'), { type: 'DrillBeast', beast: uid }, drillRefusal(state, uid), gain),
        cost: drillCost(beast),
      };
    });
  return { title: 'building.drill_yard.name', note: words(offers.length > 0 ? 'drill.note' : 'drill.none'), offers };
}

function pagodaListing(): Listing {
  const { state } = GlobalThis;
  const offers = HALL_IDS.map((hall): Offer => {
    const proposal: Command = { type: 'RaiseStorey', hall };
    const refusal = storeyRefusal(state, hall);
    const bonus = listed(bonusLines(HALLS[hall].perk.bonuses));
    return {
      id: hall,
      picture: sign(`emblem_${hall}`),
      name: words(`hall.${hall}.name`),
      ...terms(
        words('pagoda.raise'),
        proposal,
        refusal,
        words('pagoda.hall', { count: state.base.halls[hall] ?? 0, bonus }),
      ),
      cost: storeyCost(state.base, hall),
      proposal: refusal ? undefined : proposal,
    };
  });
  return { title: 'building.pagoda.name', note: words('pagoda.note', { count: storeysOf(state.base) }), offers };
}

function weatherListing(): Listing {
  const offers = WEATHER_IDS.map((weather): Offer => {
    const proposal: Command = { type: 'CallWeather', weather };
    const refusal = weatherRefusal(GlobalThis.state, weather);
    return {
      id: weather,
      picture: sign(`emblem_${weather}`),
      name: words(`weather.${weather}.name`),
      ...terms(words('weather.call'), proposal, refusal, words(`weather.${weather}.blurb`)),
      detail: effectWords(WEATHERS[weather].effect),
      cost: refusal?.reason === 'same_weather' ? [] : OFFERING,
      proposal: refusal ? undefined : proposal,
    };
  });
  return { title: 'building.rain_altar.name', note: words('weather.note'), offers };
}

function drumListing(): Listing {
  const { state } = GlobalThis;
  const offers = LAND_IDS.map((land): Offer => {
    const { overlord } = LANDS[land];
    const rank = rankBeaten(state, land) + 1;
    const refusal = dareRefusal(state, land);
    const next = words('drum.rank', { rank, percent: rankPercent(rank) - 100 });
    const status = refusal?.reason === 'top_rank_beaten' ? words('refusal.top_rank_beaten') : next;
    const waiting = words('drum.waiting', { rank, land: words(`land.${land}.name`) });
    return {
      id: overlord,
      picture: beastPortrait(overlord),
      name: beastName(overlord),
      ...(state.wilds.dared === land
        ? terms(words('drum.call_off'), { type: 'DareOverlord', land: null }, undefined, waiting)
        : terms(words('drum.dare'), { type: 'DareOverlord', land }, refusal, status)),
    };
  });
  return { title: 'building.drum_tower.name', note: words('drum.note', { prize: stackWords([RANKS.prize]) }), offers };
}

export const SERVICES = {
  caravan_post: caravanListing,
  drill_yard: drillListing,
  pagoda: pagodaListing,
  rain_altar: weatherListing,
  drum_tower: drumListing,
};

export function isService(kind: BuildingId): kind is keyof typeof SERVICES {
  return kind in SERVICES;
}
