export const RELIC_TABLES = [];
