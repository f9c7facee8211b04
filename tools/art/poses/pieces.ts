// Reads a drawing's marks, and gives it back in pieces.
import { DOMParser } from '@xmldom/xmldom';
import type { Joint } from '../../../assets/scripts/data/puppets';
import type { Point } from '../brush';
import type { Feature } from './faces';

export interface Hinge {
  readonly joint: Joint;
  /** In the whole drawing. `along` leaves it out. */
  readonly pivot?: Point;
  readonly swing: number;
}

/** Where a feature is in the whole drawing. */
export interface Spot {
  readonly feature: Feature;
  readonly centre: Point;
  readonly radius: number;
  /** The SVG that puts another drawing of it in its place, mirrored or not. */
  readonly redrawn: (drawing: string, mirrored: boolean) => string;
}

export interface Piece {
  readonly hinge: Hinge;
  readonly svg: string;
  readonly spot?: Spot;
}

const TRUNK: Hinge = { joint: 'trunk', pivot: [0, 0], swing: 1 };
const FEATURE_RADIUS = 10;

const numbersIn = (text: string | null): number[] => (text ? text.split(' ').map(Number) : []);

/** Takes a point out through the transforms of the groups round it. */
function placed(point: Point, groups: readonly Element[]): Point {
  const steps = groups.flatMap((each) => [...(each.getAttribute('transform') ?? '').matchAll(/(\w+)\(([^)]+)\)/g)]);
  return steps.reduceRight<Point>(([x, y], [, kind, values]) => {
    const [first, second = first] = numbersIn(values);
    if (kind === 'translate') return [x + first, y + second];
    if (kind === 'scale') return [x * first, y * second];
    if (kind !== 'rotate') throw new Error(`A marked part cannot be under the transform ${kind}.`);
    const [cos, sin] = [Math.cos((first * Math.PI) / 180), Math.sin((first * Math.PI) / 180)];
    return [x * cos - y * sin, x * sin + y * cos];
  }, point);
}

function wrapped(svg: string, groups: readonly Element[]): string {
  return groups.reduceRight((inner, { attributes }) => {
    const written = Array.from(attributes, ({ name, value }) => `${name}="${value}"`);
    return `<g ${written.join(' ')}>${inner}</g>`;
  }, svg);
}

function spotOf(mark: Element, groups: readonly Element[]): Spot {
  const [x, y, r] = numbersIn(mark.getAttribute('data-at'));
  const [centre, side] = [placed([x, y], groups), placed([x + r, y], groups)];
  const [size, isFlipped] = [r / FEATURE_RADIUS, side[0] < centre[0]];
  return {
    feature: mark.getAttribute('data-feature') as Feature,
    centre,
    radius: Math.hypot(side[0] - centre[0], side[1] - centre[1]),
    redrawn: (drawing, mirrored) => {
      const transform = `translate(${x} ${y}) scale(${mirrored === isFlipped ? size : -size} ${size})`;
      return wrapped(`<g transform="${transform}">${drawing}</g>`, groups);
    },
  };
}

function hingeOf(mark: Element, groups: readonly Element[]): Hinge {
  const [x, y, swing = 1] = numbersIn(mark.getAttribute('data-pivot'));
  const pivot = mark.hasAttribute('data-pivot') ? placed([x, y], groups) : undefined;
  return { joint: mark.getAttribute('data-joint') as Joint, pivot, swing };
}

function piecesIn(parent: Element, groups: readonly Element[], hinge: Hinge): Piece[] {
  return (Array.from(parent.childNodes) as Element[]).flatMap((child): Piece[] => {
    const text = (child as { toString: () => string }).toString();
    const svg = wrapped(text, groups);
    if (!text.includes(' data-')) return [{ hinge, svg }];
    if (child.hasAttribute('data-feature')) return [{ hinge, svg, spot: spotOf(child, groups) }];
    return piecesIn(
      child,
      [...groups, child],
      hinge === TRUNK && child.hasAttribute('data-joint') ? hingeOf(child, groups) : hinge,
    );
  });
}

/** In the order in which they are painted. The outermost mark round a piece is the one that moves it. */
export function piecesOf(drawing: string): Piece[] {
  return piecesIn(new DOMParser().parseFromString(`<g>${drawing}</g>`, 'text/xml').documentElement, [], TRUNK);
}
