import type { Perk } from '../effects';

/** A ten-minute visit sees one whole day and night. */
export const DAY = { lengthMs: 600_000, morningMs: 180_000, nightMs: 180_000, twilightMs: 20_000 } as const;

export const TEAM_SIZE = 3;
export const BOX_SIZE = 60;
export const HOTBAR_SLOTS = 5;
export const TOP_BEAST_LEVEL = 20;

export const WANDERER = {
  hp: 150,
  defence: 20,
  stamina: 100,
  tileMs: 340,
  runTileMs: 210,
  runStaminaPerTile: 3,
  jumpMs: 520,
  jumpStamina: 15,
  gatherSwingMs: 700,
  /** How often he looks for something to do while he stands still. */
  glanceMs: 100,
  /** How far the context button looks, and an orb flies. */
  noticeTiles: 5,
  /** With no command for this long he packs up, so that a land never runs on unwatched. */
  patienceMs: 300_000,
} as const;

/** What the player keeps for good from each chest and each land's first conquest. */
export const GROWTH = { chestHp: 15, chestStamina: 5, conquestHp: 50 } as const;

/** Once a second. An empty belly stops running and healing. */
export const NEEDS = {
  pulseMs: 1000,
  fullBelly: 100,
  firstBelly: 70,
  pulsesPerBellyPoint: 9,
  staminaPerPulse: 12,
  healPercentPerPulse: 4,
  /** The time since the last blow after which wounds begin to mend. */
  calmMs: 4000,
  /** Between mouthfuls, so that a fight cannot be won by eating alone. */
  chewMs: 1500,
} as const;

/** What a trip can cost. None of it happens while the trip is paused. */
export const STAKES = {
  /** The belly at which the player is warned. */
  hungryBelly: 20,
  /** Of his full HP, for each second with an empty belly. */
  starvingPercent: 1,
  /** He wakes from a faint with at least this in it, so that he can go for food. */
  wakingBelly: 30,
  /** How near he must come to a bundle. */
  reachTiles: 1,
} as const;

export const BEAST = {
  growthPercentPerLevel: 4,
  most: { hp: 500, attack: 150, defence: 80 },
  strikeMs: 1500,
  recoveryMs: 400,
  dashMs: 200,
  /** A strike's tiles are marked for this long before it lands. */
  warningMs: 1400,
  /** A companion's strikes land this much sooner than a wild beast's, which are meant to be dodged. */
  companionWindupPercent: 35,
  /** It cannot step out of a marked tile, so it takes only this share of the strike. */
  companionStrikePercent: 35,
  /** A stun holds the player for this long at most. */
  mostPlayerStunMs: 700,
  slowedPercent: 160,
  guardedPercent: 40,
  expPerLevel: 25,
  /** For each level of what was beaten. */
  beatenExpPerLevel: 10,
  bossExpPerLevel: 100,
} as const;

export const ROAMING = {
  /** Beyond this many tiles from the player, a beast at peace only looks up now and then. */
  awakeTiles: 13,
  dozeMs: 2000,
  patrolTiles: 2,
  leashTiles: 9,
  leastRestMs: 1200,
  extraRestMs: 3000,
  mendsMs: 8000,
  /** Nothing picks a fight this near to the camp. */
  campTiles: 3,
  /** How often one that is standing still looks round. */
  glanceMs: 400,
  /** It takes notice of a player who is nearer than this. */
  sightTiles: { timid: 3, wary: 0, placid: 0, territorial: 3, fierce: 5 },
  bossSightTiles: 4,
  fleesBelowPercent: 40,
  fleeMs: 2000,
  /** Between noticing the player and the first blow. */
  alarmMs: 900,
  /** How long they hold still when a hidden game is shown again. */
  breatherMs: 1500,
  dazedMs: 9000,
  returnsMs: 60_000,
  bossReturnsMs: 1_800_000,
} as const;

export const CAPTURE = {
  /** With a wicker orb, when it is dazed. At full HP it is a quarter of this. */
  chancePercent: { common: 84, rare: 48, epic: 24, legend: 12 },
  flightMs: 400,
  wobbleMs: 1200,
} as const;

/** Paid on the road's account: for each new species, and again at every third. */
export const CODEX = {
  each: { item: 'recruit_token', count: 2 },
  milestoneEvery: 3,
  milestoneItem: 'realm_pill',
} as const;

/** What everyone on the road has for each species in the codex. */
export const PERK_PER_SPECIES: Perk = { bonuses: { attack: 1, hp: 1 } };
