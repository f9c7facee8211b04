// Marks that say how a drawing comes apart into a puppet. They change nothing in the whole picture.
import type { Joint } from '../../../assets/scripts/data/puppets';
import { group } from '../brush/svg';

type Parts = Parameters<typeof group>;

/** The point that a part turns about, and how much of its joint's angle it takes, if not all. */
export type Pivot = readonly [x: number, y: number, swing?: number];

export const hinge = (joint: Joint, pivot: Pivot, ...parts: Parts): string =>
  `<g data-joint="${joint}" data-pivot="${pivot.join(' ')}">${group(...parts)}</g>`;

/** More of a limb whose `hinge` was drawn earlier. */
export const along = (joint: Joint, ...parts: Parts): string => `<g data-joint="${joint}">${group(...parts)}</g>`;

/** A figure's `head`, which nods about its chin. */
export const onNeck = (head: string): string => hinge('head', [0, 30], head);

/** An eye that looks out from (x, y). Other faces redraw it. */
export const asEye = (x: number, y: number, r: number, ...parts: Parts): string =>
  `<g data-feature="eye" data-at="${x} ${y} ${r}">${group(...parts)}</g>`;

/** A mouth that reaches `r` to each side of (x, y). Other faces redraw it. */
export const asMouth = (x: number, y: number, r: number, ...parts: Parts): string =>
  `<g data-feature="mouth" data-at="${x} ${y} ${r}">${group(...parts)}</g>`;
