import type { Perk } from '../effects';

export const DUEL = {
  sideSize: 3,
  mostLevel: 30,
  /** A skill's power is multiplied by this. */
  skillPercent: 150,
  /** A plain attack varies by this much either way. */
  spreadPercent: 10,
  /** What gets through a shell. */
  shellPercent: 25,
  /** How long a foe is exposed when its shell breaks or its disguise fails. */
  openingTurns: 2,
  /** What striking a double costs, of the striker's full HP. */
  backlashPercent: 25,
  /** How many different moves the Macaque keeps in mind. */
  ears: 6,
} as const;

/** What a beaten foe pays, in the shops' measure: see `STORY.priceSeconds`. */
export const BOUNTIES = { minion: 2, chief: 10, boss: 30 } as const;

/** What each condition leaves of the number that it touches. Poison's is the share of full HP lost each turn. */
export const CONDITION_PERCENT = { poison: 6, weak: 75, exposed: 50, slow: 50, might: 130, guard: 35 } as const;

/** Added to HP and attack, in percent. */
export const ROAD_BONUS = {
  perPiece: { common: 1, rare: 1, epic: 2, legend: 2 },
  mostFromGear: 10,
  perStar: 1,
  mostFromStars: 5,
} as const;

/** What everyone on the road has for each level that the story's three have all gained. */
export const PERK_PER_LEVEL: Perk = { bonuses: { attack: 1, hp: 1 } };

/** How fighters judge a move when nobody tells them what to do. */
export const JUDGEMENT = {
  healBelowPercent: 45,
  /** A skill must do this much more than a plain attack for each MP, in percent of the fighter's attack. */
  worthPerMpPercent: 6,
} as const;
