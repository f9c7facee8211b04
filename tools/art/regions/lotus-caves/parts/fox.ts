import { oval } from '../../../brush/shapes';
import { form, line } from '../../../brush/strokes';
import { at, flat, group } from '../../../brush/svg';
import { mirrored } from '../../../figures/parts/face';

const MUZZLE = '#fbf0dc';

/** A fox's ears and face, without eyes: those belong at about (-16, -6) and (24, -6). */
export const foxFace = (fur: string): string =>
  group(
    at(
      3,
      0,
      mirrored(
        form('M-38 -14Q-50 -40 -42 -66Q-20 -54 -10 -32Z', fur, 2.8, flat('M-33 -24L-38 -54L-19 -32Z', '#4a3034')),
      ),
    ),
    form(
      'M-36 -18C-28 -46 34 -46 42 -18L58 6L47 8L52 20Q30 24 16 40Q10 44 2 39Q-18 26 -46 22L-41 10L-54 8Z',
      fur,
      3,
      flat('M-56 2Q-10 0 9 24Q20 0 60 0V46H-56Z', MUZZLE),
    ),
    line('M-14 20Q-2 34 9 29Q20 33 30 18', 2.4),
    form(oval(9, 23, 6, 4.4), '#38323a', 1.6),
  );

/** One brush of a tail, 120 long, that rises from (0, 0). */
export const foxTail = (fur: string, tip: string): string =>
  form(
    'M-5 0C-12 -40 -34 -78 4 -120C2 -100 36 -80 5 0Z',
    fur,
    2.8,
    flat('M-30 -78L-12 -84L-6 -74L2 -86L10 -76L30 -90V-124H-30Z', tip),
  );
