/** In the order in which the saves popup lists them. */
export const BACKUP_KINDS = ['replaced', 'furthest', 'milestone', 'hour', 'day', 'rebirth', 'migration'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

/** What two saves are compared by, before one replaces the other. */
export const SUMMARY_LINES = ['stage', 'gold', 'heroes', 'played', 'saved'] as const;
export type SummaryLine = (typeof SUMMARY_LINES)[number];
