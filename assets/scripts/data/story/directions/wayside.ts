import type { TalkId } from '../../text/story/script';
import type { Direction, Directions } from '../direction';

const EASTERN_TOWNS = ['to_gao_village', 'to_homewait', 'to_chen_village'] as const;
const WESTERN_TOWNS = ['to_cart_slow', 'to_scarlet_city', 'to_false_mountain'] as const;

const inn = (night: TalkId): Direction => ({ price: 2, rests: true, then: [night] });

/** Shrines, shops and inns. */
export const WAYSIDE: Directions = {
  town_shrine: { choices: [...EASTERN_TOWNS, 'further_west', 'never_mind'] },
  to_gao_village: { travelsTo: 'gao_shrine' },
  to_homewait: { after: 'ridge_arrival', travelsTo: 'ridge_shrine' },
  to_chen_village: { after: 'river_arrival', travelsTo: 'river_shrine' },
  further_west: { after: 'cart_arrival', choices: [...WESTERN_TOWNS, 'never_mind'] },
  west_shrine: { choices: [...WESTERN_TOWNS, 'back_east', 'never_mind'] },
  back_east: { choices: [...EASTERN_TOWNS, 'never_mind'] },
  to_cart_slow: { travelsTo: 'cart_shrine' },
  to_scarlet_city: { after: 'scarlet_arrival', travelsTo: 'scarlet_shrine' },
  to_false_mountain: { after: 'mirror_arrival', travelsTo: 'mirror_shrine' },
  cave_shrine: { rests: true },
  qian_shop: { leadsTo: 'shop' },
  zhi_shop: { leadsTo: 'shop' },
  yu_shop: { leadsTo: 'shop' },
  liu_inn: { choices: ['liu_stay', 'never_mind'] },
  meng_inn: { choices: ['meng_stay', 'never_mind'] },
  ma_inn: { choices: ['ma_stay', 'never_mind'] },
  liu_stay: inn('liu_night'),
  meng_stay: inn('meng_night'),
  ma_stay: inn('ma_night'),
  liu_night: { until: 'liu_night', gives: { exp: 15 } },
  meng_night: { until: 'meng_night', gives: { exp: 30 } },
  ma_night: { until: 'ma_night', gives: { exp: 45 } },

  san_shop: { leadsTo: 'shop' },
  zi_shop: { leadsTo: 'shop' },
  props_shop: { leadsTo: 'shop' },
  tian_inn: { choices: ['tian_stay', 'never_mind'] },
  tian_stay: inn('tian_night'),
  tian_night: { until: 'tian_night', gives: { exp: 60 } },
  hong_inn: { choices: ['hong_stay', 'never_mind'] },
  hong_stay: inn('hong_night'),
  hong_night: { until: 'hong_night', gives: { exp: 75 } },
  host_inn: { choices: ['host_stay', 'never_mind'] },
  host_stay: inn('host_night'),
  host_night: { until: 'host_night', gives: { exp: 90 } },
};
