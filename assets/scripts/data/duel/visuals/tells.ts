// What a foe shows while a heavy move is coming. Each is held until the move is made or stopped.
import { TINTS } from '../../visuals/families';
import { fly, stay, target, type Visual } from '../../visuals/strokes';
import type { ToldTrickId } from '../tricks';

/** Over the gap between the sides, clear of every face. */
const HELD_OUT = target(0.72, 106);

const circling = (picture: string, size: number, tint?: string): Visual => [
  stay(picture, target(0.16), 2400, { copies: 4, ring: [92, 18], laps: 1, ease: undefined, size, tint }),
];

const bell = (picture: string, tint: string, size: number): Visual => [
  stay('bell', HELD_OUT, 500, { size: 0.26, turn: [-14, 14], tint }),
  fly(picture, target(0.76, 106), target(1, 106), [0, 900], {
    copies: 3,
    gapMs: 300,
    scatter: [26, 0],
    size: [size / 2, size],
    fits: true,
  }),
];

export const TELL_LOOKS: Record<ToldTrickId, Visual> = {
  belly_burst: [stay('ring', target(0.3), 800, { size: [0.6, 1], tint: TINTS.earth })],
  swoop: [stay('claws', target(0.3, 90), 700, { size: [0.5, 0.7], tint: TINTS.fire })],
  pearl_shot: [stay('pill', target(0.3, 90), 700, { size: [1, 1.6] })],
  black_wind: circling('twister', 0.3, '#4c4854'),
  /** Any sign would give her away. */
  marrow_feast: [],
  river_flood: circling('wave', 0.16),
  put_together: [stay('trigrams', target(0.25, 80), 4000, { size: 0.4, turn: [0, 360], ease: undefined })],
  fire_bell: bell('fire_mote', TINTS.fire, 1.1),
  smoke_bell: bell('storm_cloud', TINTS.smoke, 0.34),
  sand_bell: bell('earth_mote', TINTS.earth, 1.1),
};
