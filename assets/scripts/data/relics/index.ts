// 法宝: one of three in each region, kept for one life.
import type { Action, Effect } from '../effects';
import { STATUSES } from '../statuses';
import { EARLY_RELICS } from './early';
import { LATE_RELICS } from './late';
import type { Charm, Relic } from './relic';

export type { Bearers, Charm, Relic } from './relic';

export const RELIC_RULES = {
  offered: 3,
  stagesPerOffer: 90,
  /** Beyond these, an offer is a trade. */
  held: 9,
  /** The rule of thumb looks at so many bosses ahead. */
  bossesAhead: 9,
  /** It counts the bosses or the heroes that a relic suits, and takes one that suits anyone as so many. */
  favourOfAny: 1.5,
} as const;

const TABLE = { ...EARLY_RELICS, ...LATE_RELICS };

export type RelicId = keyof typeof TABLE;
export const RELIC_IDS = Object.keys(TABLE) as RelicId[];

/** Past the number of any fighter. */
const FIRST_GIVER = 100;

/** Poison and fire stay their bearer's, who is credited with the damage. */
function givenBy(origin: RelicId, giver: number, charm: Charm): Charm {
  const given = (action: Action): Action =>
    action.kind === 'status' && !STATUSES[action.status].wounds ? { ...action, giver } : action;
  const effects = charm.perk.effects?.map((effect): Effect => ({ ...effect, origin, do: effect.do.map(given) }));
  return { ...charm, perk: { ...charm.perk, effects } };
}

export const RELICS = {} as Record<RelicId, Relic>;
RELIC_IDS.forEach((id, index) => {
  RELICS[id] = { ...TABLE[id], charms: TABLE[id].charms?.map((charm) => givenBy(id, FIRST_GIVER + index, charm)) };
});
