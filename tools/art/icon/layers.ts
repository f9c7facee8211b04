// The app's icon, in the two layers of an Android adaptive icon. Each is centred on (0, 0), and 216 across:
// a launcher shows the middle 144, and never cuts into the middle 132.
import { at, box, BRIGHT, cloud, dot, filter, group, JADE, mix, oval, PAPER, RED, wash, WHITE } from '../brush';
import wukong from '../figures/heroes/wukong';

export const LAYER_SPAN = 216;

const PEAKS = 'M-112 112V20Q-98 -34 -82 -6Q-72 -30 -60 8Q-46 20 -30 40H30Q52 6 62 14Q74 -24 88 6Q102 -14 112 24V112Z';

export const iconBack = (): string =>
  group(
    wash(box(-110, -110, 220, 220), [0, '#f0d9a2'], [0.6, PAPER]),
    dot(0, -4, 64, BRIGHT, 0.5),
    wash(oval(0, -4, 58), [0, '#dd5a36'], [1, RED]),
    filter('wet', wash(PEAKS, [0, JADE], [0.75, mix(JADE, PAPER, 0.7)])),
  );

export const iconFront = (): string => at(0, 0, wukong.head(), 1.04) + at(8, 57, cloud(WHITE, '#b07c22'), 0.58);
