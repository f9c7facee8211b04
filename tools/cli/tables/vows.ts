export const VOW_TABLES = [];
