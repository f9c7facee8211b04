export type Easing = (ratio: number) => number;

const OVERSHOOT = 1.70158;

const sineIn: Easing = (t) => 1 - Math.cos((t * Math.PI) / 2);
const quadIn: Easing = (t) => t * t;
const cubicIn: Easing = (t) => t * t * t;
const backIn: Easing = (t) => t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);

function out(easeIn: Easing): Easing {
  return (t) => 1 - easeIn(1 - t);
}

function inOut(easeIn: Easing): Easing {
  return (t) => (t < 0.5 ? easeIn(2 * t) / 2 : 1 - easeIn(2 - 2 * t) / 2);
}

const EASINGS: Record<string, Easing | undefined> = {
  linear: (t) => t,
  sineIn,
  sineOut: out(sineIn),
  sineInOut: inOut(sineIn),
  quadIn,
  quadOut: out(quadIn),
  quadInOut: inOut(quadIn),
  cubicOut: out(cubicIn),
  backIn,
  backOut: out(backIn),
};

export function easingNamed(name: string): Easing {
  const easing = EASINGS[name];
  if (!easing) throw new Error(`The built-in player lacks the easing "${name}".`);
  return easing;
}
