import type { HallId } from '../../../assets/scripts/data/base/pagoda';
import { BRANCHES, LATE_TECH_IDS, type TechId } from '../../../assets/scripts/data/base/techs';
import type { WeatherId } from '../../../assets/scripts/data/base/weathers';
import { JADE, RED, type Picture } from '../brush';
import { emblemPicture } from '../interface/emblems';

const BRANCH_COLOURS = ['#35629a', '#a85410', JADE, RED];

const SOURCES: Record<TechId, string> = {
  knapping: 'stone-axe',
  smelting: 'melting-metal',
  ironwork: 'anvil-impact',
  crystal_cutting: 'cut-diamond',
  star_forging: 'falling-star',
  cookery: 'cooking-pot',
  brewing: 'amphora',
  alchemy: 'cauldron',
  cellaring: 'cellar-barrels',
  banquets: 'noodles',
  watchkeeping: 'watchtower',
  carrying_poles: 'weight-lifting-up',
  straw_beds: 'night-sleep',
  fire_arrows: 'flaming-arrow',
  ledgers: 'abacus',
  caravans: 'camel',
  drilling: 'target-dummy',
  pagoda_raising: 'pagoda',
  earth_shrinking: 'wingfoot',
  rainmaking: 'raining',
  war_drums: 'drum',
  ice_roads: 'ice-cube',
};

const CHOICES: Record<HallId | WeatherId, [source: string, colour: string]> = {
  sword_hall: ['crossed-swords', RED],
  lotus_hall: ['lotus', JADE],
  bell_hall: ['ringing-bell', '#a85410'],
  rain: ['raining', '#35629a'],
  gale: ['whirlwind', JADE],
  fog: ['fog', '#66747e'],
  thunder: ['lightning-storm', '#6c4898'],
};

/** Of the pagoda's halls and the altar's weathers. */
export const CHOICE_EMBLEMS: Picture[] = Object.entries(CHOICES).map(([id, look]) => emblemPicture(id, ...look));

export const TECH_EMBLEMS: Picture[] = [...BRANCHES, LATE_TECH_IDS].flatMap((branch, index) =>
  branch.map((id) => emblemPicture(id, SOURCES[id], BRANCH_COLOURS[index])),
);
