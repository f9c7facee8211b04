// The five families, one for each element. Every skill is built on its hero's, and any fight may play them as they are.
import type { ElementId } from '../elements';
import { CAST_LANDS_MS, CHEST, FEET, fly, HAND, put, SHOT, SPROUT, target } from './strokes';
import type { Mark, Stroke, Visual } from './strokes';

export const TINTS = {
  metal: '#ffe48a',
  wood: '#a6e08a',
  water: '#8fd8f4',
  fire: '#ff9a5c',
  earth: '#e6bf84',
  venom: '#b984dc',
  smoke: '#8d8578',
} as const;

export function hit(element: ElementId, afterMs = CAST_LANDS_MS, size = 1, at: Mark = CHEST): Stroke {
  return put(`${element}_hit`, at, [afterMs, 300], { size: [0.4 * size, size], ease: 'out', fade: [0, 0.5] });
}

/** Bits that fly out from the target. */
export function spray(picture: string, copies: number, afterMs = CAST_LANDS_MS, tint?: string): Stroke {
  return put(picture, CHEST, [afterMs, 460], { copies, spray: 120, lob: 24, turn: [0, 200], ease: 'out', tint });
}

/** Bits that drift up round the target. */
export function rising(picture: string, copies: number, afterMs = CAST_LANDS_MS, tint?: string): Stroke {
  return fly(picture, target(0.1), target(0.55), [afterMs, 520], {
    copies,
    gapMs: 70,
    scatter: [46, 14],
    size: 0.7,
    tint,
  });
}

export function surge(element: ElementId, afterMs = CAST_LANDS_MS - 60): Stroke {
  return put(`${element}_surge`, FEET, [afterMs, 560], { ...SPROUT, size: 0.8 });
}

export function ripple(tint: string, afterMs = CAST_LANDS_MS, size = 1): Stroke {
  return put('ripple', FEET, [afterMs, 480], { size: [0.3 * size, size], ease: 'out', fits: true, tint });
}

export function shock(tint: string, afterMs = CAST_LANDS_MS): Stroke {
  return put('ring', CHEST, [afterMs, 300], { size: [0.3, 1.5], ease: 'out', fade: [0, 0.7], tint, flash: true });
}

interface Family {
  /** On the target, at once. The rest land at `CAST_LANDS_MS`. */
  readonly hit: Visual;
  /** One missile, from the caster. */
  readonly bolt: Visual;
  /** Three missiles, and an eruption. */
  readonly blast: Visual;
  /** Out of the ground. */
  readonly surge: Visual;
  /** Out of the sky. */
  readonly storm: Visual;
  /** On a friend. */
  readonly blessing: Visual;
}

function family(element: ElementId): Family {
  const [bolt, mote, tint] = [`${element}_bolt`, `${element}_mote`, TINTS[element]];
  const volley = { ...SHOT, copies: 3, gapMs: 60, scatter: [30, 40] } as const;
  return {
    hit: [hit(element, 0, 0.8)],
    bolt: [fly(bolt, HAND, CHEST, [140, 220], SHOT), hit(element), spray(mote, 3)],
    blast: [fly(bolt, HAND, CHEST, [100, 220], { ...volley, lob: 50 }), shock(tint), surge(element), spray(mote, 6)],
    surge: [ripple(tint, 100), surge(element), rising(mote, 3)],
    storm: [fly(bolt, target(1, -90, 150), CHEST, [100, 220], volley), ripple(tint), hit(element)],
    blessing: [ripple(tint, 200), rising(mote, 4, 260)],
  };
}

export const FAMILIES: Readonly<Record<ElementId, Family>> = {
  metal: family('metal'),
  wood: family('wood'),
  water: family('water'),
  fire: family('fire'),
  earth: family('earth'),
};

/** What belongs to no element. Each is on the target, at once. */
export const COMMON = {
  heal: [put('lotus_jade', FEET, [0, 600], { ...SPROUT, size: 0.9 }), rising('metal_mote', 2, 0, TINTS.wood)],
  boon: [rising('rise', 2, 0, TINTS.metal)],
  bane: [
    fly('rise', target(0.6), target(0.2), [0, 520], {
      copies: 2,
      gapMs: 90,
      scatter: [40, 8],
      size: 0.7,
      turn: 180,
      tint: TINTS.venom,
    }),
  ],
  poison: [rising('bubble', 3, 0, TINTS.venom)],
  burn: [rising('fire_mote', 2, 0)],
  shatter: [shock(TINTS.metal, 0), spray('shard', 7, 0, TINTS.metal)],
  /** Low and to the sides, so that it hides nobody. */
  dust: [
    put('puff', target(0, 0, 14), [0, 420], {
      copies: 2,
      row: [96, 0],
      size: [0.3, 0.7],
      ease: 'out',
      opacity: 0.8,
      fits: true,
    }),
  ],
  /** It hides a change of shape. */
  smoke: [put('puff', CHEST, [0, 480], { copies: 5, spray: 56, size: [1.1, 0.6], ease: 'out', fade: [0, 0.5] })],
  heavy: [put('crack', FEET, [0, 600], { ...SPROUT, wide: [0.2, 1] }), shock(TINTS.metal, 0), hit('metal', 0, 1.6)],
};
