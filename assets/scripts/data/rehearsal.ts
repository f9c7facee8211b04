export const REHEARSAL = {
  /** For a chance that is shown. It is then within about 7 points of the truth, 19 times in 20. */
  trials: 200,
  /** The most that `rehearse` will play. */
  mostTrials: 10_000,
  /** As many as fit in a frame, with room to spare. */
  slice: 10,
  /** So many that all end alike are enough for an ordinary stage. */
  plainTrials: 20,
  /** Two builds are compared over at least so many trials, and at most so many. */
  comparing: { least: 40, most: 400 },
  /** From this chance a fight is called likely, and below the other, long odds. */
  likelyPercent: 75,
  unlikelyPercent: 25,
  /** A hero is said to fall if he does in this share of the trials. */
  fallsPercent: 50,
} as const;
