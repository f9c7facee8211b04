// 发愿, in the order of opening. `npm run balance -- vows` says how long each tier takes.
import { heal, quicken, shield } from '../actions';
import type { Effect } from '../effects';
import { FEATURES } from '../features';
import { MINUTE_MS } from '../tuning';
import type { FavourId, HabitId, HeroKind, Restriction, Reward, Tier, Vow } from './vow';

export { HABIT_IDS } from './vow';
export type { FavourId, HabitId, HeroKind, Restriction, Reward, Tier } from './vow';

function tier(opensAtStage: number, goal: number, restriction: Restriction, reward: Reward): Tier {
  return { opensAtStage, goal, restriction, reward };
}

const habit = (id: HabitId): Reward => ({ kind: 'habit', habit: id });
const favour = (id: FavourId, amount: number): Reward => ({ kind: 'favour', favour: id, amount });
const passive = (who: HeroKind | 'leader', effect: Effect): Reward => ({
  kind: 'perk',
  for: who,
  perk: { effects: [effect] },
});
const tokens = (count: number): Reward => ({ kind: 'gift', gift: { item: 'recruit_token', count } });

const SAVED_TEAM = favour('savedTeams', 1);
const HEAD_START = favour('keptPercent', 5);
const LONGER_CLOCK: Reward = { kind: 'life', life: { limitMs: 1000 } };

const [HEALERS, HERALDS, GUARDIANS] = [{ role: 'healer' }, { role: 'herald' }, { role: 'guardian' }] as const;
const COMMONS = { rarity: 'common' } as const;

/** Checks each row, and keeps the ids as a type. */
function table<Id extends string>(rows: Record<Id, Vow>): Record<Id, Vow> {
  return rows;
}

export const VOWS = table({
  no_doctor: [
    tier(FEATURES.vows.opensAtStage, 190, { without: [HEALERS] }, habit('sweep')),
    tier(265, 280, { without: [HEALERS, HERALDS] }, passive(HEALERS, { on: 'cast', do: [shield('weakest_ally', 8)] })),
    tier(
      415,
      427,
      { without: [HEALERS, HERALDS, GUARDIANS] },
      passive(GUARDIANS, { on: 'fight_start', do: [shield('self', 10)] }),
    ),
  ],
  half_incense: [
    tier(230, 250, { life: { limitMs: -10_000 } }, LONGER_CLOCK),
    tier(325, 340, { life: { limitMs: -15_000 } }, HEAD_START),
    tier(475, 490, { life: { limitMs: -20_000 } }, LONGER_CLOCK),
  ],
  plain_folk: [
    tier(285, 307, { only: [COMMONS, { rarity: 'rare' }] }, SAVED_TEAM),
    tier(385, 400, { only: [COMMONS] }, { kind: 'perk', for: COMMONS, perk: { bonuses: { cooldown: 50 } } }),
    tier(
      535,
      550,
      { only: [COMMONS], mutes: ['stars'] },
      { kind: 'perk', for: COMMONS, perk: { bonuses: { attack: 25, hp: 25 } } },
    ),
  ],
  silence: [
    tier(340, 356, { noSkills: 'companions' }, habit('aids')),
    tier(
      440,
      445,
      { noSkills: 'everyone' },
      passive({ role: 'trickster' }, { on: 'fight_start', do: [quicken('self', 2000)] }),
    ),
    tier(
      590,
      600,
      { noSkills: 'everyone', mutes: ['role'] },
      passive({ role: 'striker' }, { on: 'crit', do: [quicken('self', 100)] }),
    ),
  ],
  one_element: [
    tier(395, 420, { only: [{ element: 'water' }] }, SAVED_TEAM),
    tier(
      505,
      515,
      { only: [{ element: 'earth' }] },
      passive({ element: 'earth' }, { on: 'hit_taken', chancePercent: 15, do: [shield('self', 5)] }),
    ),
    tier(655, 665, { only: [{ element: 'metal' }] }, tokens(20)),
  ],
  empty_hands: [
    tier(450, 446, { mutes: ['gear'] }, habit('round')),
    tier(565, 562, { mutes: ['gear', 'tonics', 'incense'] }, favour('yieldPercent', 15)),
    tier(715, 700, { mutes: ['gear', 'tonics', 'incense', 'stars'] }, HEAD_START),
  ],
  dismissal: [
    tier(490, 510, { noLeader: true }, habit('breakthrough')),
    tier(
      625,
      626,
      { noLeader: true, mutes: ['talents'] },
      passive('leader', { on: 'fight_start', do: [{ kind: 'focus', points: 30 }] }),
    ),
    tier(
      745,
      740,
      { noLeader: true, mutes: ['talents'], mostCompanions: 3 },
      passive('leader', { on: 'heavy_blow', do: [quicken('allies', 200)] }),
    ),
  ],
  fine_words: [
    tier(550, 565, { bonuses: { speed: -50 } }, HEAD_START),
    tier(655, 670, { bonuses: { speed: -75 } }, passive(HERALDS, { on: 'fight_start', do: [shield('allies', 4)] })),
    tier(745, 746, { bonuses: { speed: -90 } }, LONGER_CLOCK),
  ],
  lone_road: [
    tier(590, 610, { mostCompanions: 2 }, SAVED_TEAM),
    tier(685, 690, { mostCompanions: 1 }, passive('leader', { on: 'kill', do: [heal('self', 15)] })),
    tier(775, 775, { mostCompanions: 0 }, passive('leader', { on: 'fight_start', do: [shield('self', 15)] })),
  ],
  sober: [
    tier(
      650,
      670,
      { noGourd: true, life: { foeAttackPercent: 100 } },
      { kind: 'perk', for: 'leader', perk: { bonuses: { sips: 1 } } },
    ),
    tier(
      715,
      725,
      { noGourd: true, life: { foeAttackPercent: 300 } },
      passive('leader', { on: 'sip', do: [heal('allies', 3)] }),
    ),
    tier(
      775,
      783,
      { noGourd: true, life: { foeAttackPercent: 700 } },
      { kind: 'life', life: { foeAttackPercent: -10 } },
    ),
  ],
  motley: [
    tier(710, 730, { noTwoAlike: ['element'] }, favour('relicPicks', 1)),
    tier(760, 780, { noTwoAlike: ['role'] }, favour('yieldPercent', 15)),
    tier(780, 806, { noTwoAlike: ['element', 'role'] }, tokens(30)),
  ],
  enough: [
    tier(765, 770, { mostPastKnee: 25 }, passive({ element: 'water' }, { on: 'cast', do: [heal('weakest_ally', 4)] })),
    tier(795, 790, { mostPastKnee: 15 }, passive({ element: 'wood' }, { on: 'kill', do: [heal('allies', 3)] })),
    tier(800, 777, { mostPastKnee: 0 }, favour('knee', 1)),
  ],
});

export type VowId = keyof typeof VOWS;
export const VOW_IDS = Object.keys(VOWS) as VowId[];
export const VOW_TIERS = 3;

/** The best stage at which each vow opens. */
export const VOW_OPENING_STAGES: readonly number[] = VOW_IDS.map((id) => VOWS[id][0].opensAtStage);

/** Names one tier, from 1, of one vow. */
export interface VowTier {
  readonly id: VowId;
  readonly tier: number;
}

export function tierRow({ id, tier: number }: VowTier): Tier {
  return VOWS[id][number - 1];
}

export const ALL_VOW_TIERS: readonly VowTier[] = VOW_IDS.flatMap((id) =>
  VOWS[id].map((_, index) => ({ id, tier: index + 1 })),
);

export function tierTeaching(id: HabitId): VowTier {
  const teaches = ({ reward }: Tier): boolean => reward.kind === 'habit' && reward.habit === id;
  return ALL_VOW_TIERS.filter((each) => teaches(tierRow(each)))[0];
}

export const HABITS_EVERY_MS = 30 * MINUTE_MS;

/** A stage counts as within reach if the party wins so many of so many trials: the road tries again by itself. */
export const REACH = { wins: 2, trials: 8 } as const;
