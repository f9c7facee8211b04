// How far the party has come. Every system opens by it; only the road changes it.

export const LOSS_CAUSES = ['too_slow', 'wiped_out', 'empty_party'] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

/** A stage that stopped the party, and what it does meanwhile. */
export interface Wall {
  cause: LossCause;
  farmStage: number;
  retryAt: number;
}

export interface Road {
  /** Where the party stands. At a wall it fights an earlier stage between tries. */
  stage: number;
  /** The highest stage ever cleared; 0 before the first win. */
  highestStage: number;
  /** The same, since the last rebirth. */
  reached: number;
  /** Wins on the highest stage while the one after it is locked. */
  winsAtHighest: number;
  holding: boolean;
  wall: Wall | null;
  /** When each chapter's boss first fell. */
  bossesBeatenAt: number[];
}
