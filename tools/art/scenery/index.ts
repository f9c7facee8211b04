import { reseed, type Picture, type Sheet } from '../brush';
import { ground, GROUND_HEIGHT } from './ground';
import { landmarkPicture } from './landmark';
import { farRange, middleRange, nearRange } from './ranges';
import type { Region } from './region';
import { sky, VIEW_HEIGHT } from './sky';
import { LAYER_WIDTH } from './tiling';

const RANGE_HEIGHT = 400;

const LAYERS = [
  { name: 'sky', height: VIEW_HEIGHT, paint: sky },
  { name: 'far', height: RANGE_HEIGHT, paint: farRange },
  { name: 'middle', height: RANGE_HEIGHT, paint: middleRange },
  { name: 'near', height: RANGE_HEIGHT, paint: nearRange },
  { name: 'ground', height: GROUND_HEIGHT, paint: ground },
];

export function scenerySheet({ id, seed, palette, landmarks }: Region): Sheet {
  const layers = LAYERS.map(({ name, height, paint }, i): Picture => {
    const draw = (): string => {
      reseed(seed * LAYERS.length + i);
      return paint(palette);
    };
    return { name, width: LAYER_WIDTH, height, draw };
  });
  const places = Object.entries(landmarks).map(([chapterId, draw]) => landmarkPicture(chapterId, draw));
  return { path: `regions/${id}/scenery`, pictures: [...layers, ...places] };
}
