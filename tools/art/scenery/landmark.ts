import { at, box, filter, flat, oval, wash, type Picture } from '../brush';
import { mist } from './peaks';

const [WIDTH, HEIGHT] = [300, 240];
const FOOT_Y = 230;

/** Lifts every colour a fifth of the way to paper, so that the fighters' ink stays the darkest in the view. */
const DISTANCE = `<filter id="distance" filterUnits="userSpaceOnUse" x="0" y="0" width="${WIDTH}" height="${HEIGHT}" color-interpolation-filters="sRGB"><feColorMatrix values=".8 0 0 0 .19  0 .8 0 0 .183  0 0 .8 0 .167  0 0 0 1 0"/></filter>`;

/** Sets a drawing back in the haze, with a clearing behind it and its foot melting away. */
export function landmarkPicture(chapterId: string, draw: () => string): Picture {
  const melting = (): string =>
    `<mask id="melting">${wash(box(0, 0, WIDTH, HEIGHT), [0.83, '#ffffff'], [0.965, '#000000'])}</mask>`;
  const clearing = filter('mist', flat(oval(150, 140, 108, 66), '#f6eedb', 0.75));
  return {
    name: `landmark_${chapterId}`,
    width: WIDTH,
    height: HEIGHT,
    trim: true,
    draw: () =>
      `${DISTANCE}${melting()}<g mask="url(#melting)">${clearing}<g filter="url(#distance)">${at(WIDTH / 2, FOOT_Y, draw())}</g>${mist(150, 226, 110, 0.6)}</g>`,
  };
}
