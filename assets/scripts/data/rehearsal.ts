export const REHEARSAL = {
  /** For a chance that is shown. It is then within about 7 points of the truth, 19 times in 20. */
  trials: 200,
  /** The most that `rehearse` will play. */
  mostTrials: 10_000,
  /** As many as fit in a frame, with room to spare. */
  slice: 10,
  /** For what the road works out unasked, which shares each frame with the fight. */
  sliceInFight: 5,
  /** So many that all end alike are enough for an ordinary stage. */
  plainTrials: 20,
  /** Two builds are compared over at least so many trials, and at most so many. */
  comparing: { least: 40, most: 400 },
  /** From this chance a fight is called likely, and below the other, long odds. */
  likelyPercent: 75,
  unlikelyPercent: 25,
  /** A hero is said to be at risk if he falls in this share of the trials. */
  riskPercent: 25,
  /** The training that is advised at a wall wins so many in a row. */
  sureTrials: 30,
  /**
   * A loss at a chance of `luckPercent` or more is bad luck. Otherwise a rule is to blame if the party would do better
   * against the same boss without it, but with `hpPercent` of its HP.
   */
  blame: { luckPercent: 50, hpPercent: 170, trials: 40 },
} as const;

export const HINT = {
  /** Every swap has the trials of the first, and so many of the best go through to the next. */
  heats: [
    { trials: 6, through: 12 },
    { trials: 20, through: 3 },
    { trials: 80, through: 1 },
  ],
  /** Points of chance, or percent of damage or time. A swap that gains less is not worth a hint. */
  leastGainPercent: 5,
} as const;
