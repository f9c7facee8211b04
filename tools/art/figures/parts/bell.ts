import { BRIGHT, dot, form, GOLD, limb, oval, rule } from '../../brush';

/** A round bell with a slit, centred on (0, 0) and 60 across, hung by a loop. */
export const roundBell = (colour: string, face = rule('M0 14V30', 4) + dot(0, 13, 5.5)): string =>
  limb('M-7 -28C-12 -46 12 -46 7 -28', 2, 2, GOLD) +
  form(oval(0, 0, 30), colour, 2.4, rule('M-30 -2Q0 8 30 -2', 7) + rule('M-30 -2Q0 8 30 -2', 4, BRIGHT) + face);
