/** The colour behind a relic, and the relic: centred on (0, 0), and about 70 across. */
export type Subject = readonly [ground: string, draw: () => string];

export const NIGHT = '#34507a';
export const PINE = '#2f6b57';
export const PLUM = '#6a3a66';
export const RUST = '#8e3a2a';
export const SLATE = '#4a5560';

export const BRONZE = '#b9853c';
export const WATER = '#8fd0ee';
export const STRAW = '#e2c273';
