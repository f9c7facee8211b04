import { FIRST_FOES } from './firstFoes';
import { SECOND_FOES } from './secondFoes';

export const FOES = { ...FIRST_FOES, ...SECOND_FOES };

export type FoeId = keyof typeof FOES;
export const FOE_IDS = Object.keys(FOES) as FoeId[];

/** What a disguised foe and its doubles look like. */
export const GUISE = { region: 'flowing_sands', id: 'lunch_maiden' } as const;
