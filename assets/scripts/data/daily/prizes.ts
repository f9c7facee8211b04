export const PRIZE_KINDS = ['recruit_token', 'realm_pill', 'forge_stone', 'tickets', 'income_minutes'] as const;
export type PrizeKind = (typeof PRIZE_KINDS)[number];

/** What a sign-in, a task or an achievement pays. Gold is counted in minutes of income, so that it keeps its worth. */
export interface Prize {
  kind: PrizeKind;
  count: number;
}
