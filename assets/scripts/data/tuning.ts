// The numbers that the rules are written in.

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const STAGES = {
  perChapter: 10,
  /** Up to this stage there is no growth factor and no enemy defence. */
  lastPlain: 30,
  hp: 200,
  attack: 15,
  stepPercent: 20,
  plainBossHpTimes: 5,
  /** Past the plain stages, its rule is the rest of the wall. */
  bossHpTimes: 2,
  goldPerStage: 20,
  bossGold: 200,
} as const;

export const TRAINING_SHARES: readonly number[] = [25, 50, 75, 100];

export const TRAINING = {
  baseCost: 10,
  /** Each level past the knee costs this much more than the last: as fast as attack grows. */
  pastKneePercent: 15,
  /** Well under 5060, at which attack would no longer be a finite number. */
  lastLevel: 3000,
  attackPercent: 15,
  hpPercent: 12,
  skillPowerPercent: 10,
  /** Skill power adds at most 100% to a skill, and half of that at this value. */
  halfBonusSkillPower: 200,
  /** Of what is earned, for auto-train, until the player picks another of `TRAINING_SHARES`. */
  firstSharePercent: 75,
  /** Auto-train waits this long after a shop has closed: time to walk from one counter to the next. */
  holdMs: 10 * SECOND_MS,
} as const;

export const BATTLE = {
  partySize: 5,
  /** So many of the party's places, the first, are the front row. */
  frontRow: 2,
  /** How likely a blow at one hero is to fall on each. With all five up, the front row takes three in four. */
  frontWeight: 9,
  backWeight: 2,
  /** Of passives that set one another off. */
  longestChain: 3,
  /** A hero who casts after an ally does so if he is ready within this time. */
  cueMs: 3 * SECOND_MS,
  limitMs: 30 * SECOND_MS,
  /** Between the end of one fight and the start of the next. */
  marchMs: SECOND_MS,
  retryMs: 30 * SECOND_MS,
  spreadPercent: 10,
  advantagePercent: 150,
  heroCritChancePercent: 10,
  critPercent: 200,
  /** However much is slowed, weakened or guarded, this share of it is left. */
  leastPercent: 10,
  minionAttackPercent: 40,
  /** A stage won again sooner than this pays only that share, or it would be best to hold far back. */
  fullPayMs: 10 * SECOND_MS,
  /** The best stage from which that holds. Before it, quick wins are what gets a party going. */
  routsFromStage: 90,
  beatableMs: 15 * SECOND_MS,
} as const;

export const INCOME = {
  base: 5,
  perStage: 2,
  heroPercent: 10,
  heroLevelStep: 10,
  onlinePercent: 5,
  onlineStepMs: 10 * MINUTE_MS,
  onlineCapPercent: 50,
} as const;

export const AWAY = {
  /** A longer gap than this is an absence; a shorter one is played as watched. */
  afterMs: 5 * MINUTE_MS,
  incomePercent: 50,
  incomeCapMs: 8 * HOUR_MS,
  fightCapMs: 72 * HOUR_MS,
} as const;
