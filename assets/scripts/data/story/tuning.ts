export const STORY = {
  tileMs: 200,
  blownTileMs: 110,
  /** Steps may be taken this far ahead of the clock, by a player that looks only once a second. */
  strideMs: 1000,
  /** A step that comes this soon after the last joins on to it, so that a walk does not stutter between frames. */
  graceMs: 100,
  leastQuietSteps: 22,
  mostQuietSteps: 40,
  /** A price of 1 is this many seconds of the road's income. */
  priceSeconds: 3,
  /** No shop sells past this many of a remedy, so that the road's riches cannot buy a battle. */
  mostRemedies: 5,
  /** In place of a companion who has joined already. */
  tokensForRepeat: 2,
  linesInHistory: 30,
} as const;

/** All that the second book's quests and chests give the road is counted in these. */
export const SECOND_BOOK_PAYS = { tokens: 1, pills: 2, goldMinutes: 10 } as const;
