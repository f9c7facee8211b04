import { INK, mix, WHITE } from '../../brush/palette';
import { form, line } from '../../brush/strokes';
import { at, flat, times } from '../../brush/svg';
import { asEye, asMouth } from '../rig';
import { blush, eye, mirrored, MOUTH } from './face';

// Features for `humanFace`, whose eyes belong at (-8, 4) and (22, 4) and whose mouth at (8, 22).

export const BLACK_HAIR = '#2f2b36';
export const FAIR = '#fde6cc';
const LIP = '#b8362b';

export const openEyes = (iris?: string): string => eye(-8, 4, 7.4, iris) + eye(22, 4, 6.6, iris);

export const loweredEyes = (): string =>
  asEye(-8, 5, 7.4, line('M-17 4Q-8 12 1 5', 3.6)) + asEye(22, 5, 6.6, line('M14 5Q22 12 30 4', 3.6));

export const laughingEyes = (): string =>
  asEye(-8, 3, 7.4, line('M-16 5Q-8 -4 0 5', 3.6)) + asEye(22, 3, 6.6, line('M15 5Q22 -4 29 5', 3.6));

export const archedBrows = (): string => line('M-17 -8Q-8 -13 0 -9', 2.2) + line('M14 -9Q22 -13 30 -8', 2.2);

export const sternBrows = (width = 5, colour = INK): string =>
  line('M-20 -12Q-8 -10 2 -3', width, colour) + line('M34 -12Q24 -10 13 -3', width, colour);

export const cheeks = (): string => blush(-17, 17) + blush(28, 16);

export const smile = (): string => asMouth(9, 23, 8.5, line('M1 21Q8 28 17 20', 3, '#8a3226'));

export const grin = (): string =>
  asMouth(9, 23, 9, form('M-1 20Q10 22 20 17Q18 30 9 29Q2 28 -1 20Z', MOUTH, 1.6, flat('M-2 15H22V21L-2 24Z', WHITE)));

export const lips = (): string => asMouth(8, 23, 7, flat('M2 22Q6 18 8 21Q11 18 15 22Q8 30 2 22Z', LIP));

/** Parted in the middle, and drawn over the face. */
export const partedHair = (colour = BLACK_HAIR): string =>
  form(
    'M-34 10C-48 -54 50 -54 38 4Q32 -14 8 -25Q-10 -10 -24 -8Q-26 2 -34 10Z',
    colour,
    2.4,
    line('M-24 -22Q-14 -33 0 -33', 2.6, mix(colour, WHITE, 0.4)),
  );

export const moustache = (colour: string): string =>
  at(8, 0, mirrored(form('M0 15Q-16 10 -27 31Q-10 27 0 20Z', colour, 1.6)));

/** A pointed beard that hangs `length` below the chin. */
export const longBeard = (colour: string, length: number): string =>
  form(
    `M-12 25Q8 34 27 24Q26 ${30 + length * 0.6} 6 ${34 + length}Q-10 ${30 + length * 0.5} -12 25Z`,
    colour,
    2.2,
    times(2, (i) => line(`M${2 + i * 11} 36l${2 - i * 5} ${length * 0.6}`, 1.5, '#9a9488')),
  ) + moustache(colour);

/** A sage's eyebrows, which have never been trimmed. */
export const hangingBrows = (): string =>
  at(8, 0, mirrored(form('M-6 -9C-16 -22 -40 -16 -44 18Q-32 -9 -8 -4Z', WHITE, 1.7)));
