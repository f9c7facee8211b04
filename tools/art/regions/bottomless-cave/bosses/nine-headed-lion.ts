import { cloud } from '../../../brush/motifs';
import { GOLD, RED, WHITE } from '../../../brush/palette';
import { oval } from '../../../brush/shapes';
import { form, limb, line } from '../../../brush/strokes';
import { at, flat, group, rule, times } from '../../../brush/svg';
import type { Figure } from '../../../figures/figure';
import { eye, glare, hoodedEye, mirrored, MOUTH, roar, TONGUE } from '../../../figures/parts/face';
import { fist } from '../../../figures/parts/limbs';
import { staggered } from '../../../figures/parts/patterns';
import { foldedSleeve, longRobe, raisedSleeve, type Robe } from '../../../figures/parts/robed-body';
import { along, hinge, onNeck } from '../../../figures/rig';
import { lionMuzzle, lionSkull, mane } from '../parts/lion';

const FUR = '#7c9cb4';
const MANE = '#e8e4dc';
const CURL = '#7a8aa4';
const ROBE: Robe = {
  cloth: '#5a2a4a',
  border: GOLD,
  sash: RED,
  pattern: () => staggered(-100, -170, 4, 4, [62, 44], at(0, 0, cloud('#7c4468', GOLD), 0.26)),
};

const fierce = (): string => at(2, -5, glare('#ffe060', RED, WHITE), 0.92) + at(4, 19, roar(), 0.9);
const asleep = (): string => mirrored(line('M-30 -12Q-18 0 -6 -12', 7)) + flat(oval(4, 33, 7), MOUTH);
const bored = (): string => group([-17, 20].map((x) => hoodedEye(x, -10, 12, FUR))) + line('M-10 34H20', 5);
const hungry = (): string =>
  group([-17, 20].map((x) => eye(x, -11, 12))) + form('M-6 22H16Q20 52 5 52Q-10 52 -6 22Z', TONGUE, 3);
const MOODS = [asleep, fierce, hungry, bored, fierce, hungry, asleep, bored];

const lionHead = (mood: () => string, colour: string): string =>
  mane(colour, CURL) + lionSkull(FUR) + mood() + lionMuzzle();

const head = (): string =>
  lionHead(fierce, MANE) +
  form('M-10 48H18Q18 66 4 80Q-10 66 -10 48Z', WHITE, 2.2) +
  form('M2 -42L10 -29L2 -18L-6 -29Z', RED, 1.8);

const bambooCane = (): string =>
  limb('M104 -4L99 -150', 10, 10, '#7aa058') + times(4, (i) => rule(`M${97 - i} ${-24 - i * 26}h13`, 2.6));

/** The other eight, in an arch from one shoulder to the other. */
const lesserHeads = (): string =>
  group(
    MOODS.map((mood, i) => {
      const angle = (i - 3.5) * 0.54;
      return at(
        2 + Math.sin(angle) * 104,
        -214 - Math.cos(angle) * 100,
        lionHead(mood, i % 2 ? '#f0c878' : '#e89868'),
        0.5,
        angle * 16,
      );
    }),
  );

const body = (): string =>
  group(
    form(oval(2, -222, 98, 90), CURL),
    at(0, 0, raisedSleeve(ROBE) + longRobe(ROBE) + foldedSleeve(ROBE), 0.9),
    lesserHeads(),
    hinge('prop', [100, -126], bambooCane(), fist(100, -126, FUR, 16)),
    along('off', fist(-10, -112, FUR, 16)),
    at(4, -212, onNeck(head()), 1.02),
  );

export const nineHeadedLion: Figure = { head, body, scale: 1, portraitZoom: 0.88 };
