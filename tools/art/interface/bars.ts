import { box, BRIGHT, flat, GOLD, group, INK, mix, rule, wash, WHITE, type Picture } from '../brush';
import { sliced } from './sliced';

function pill(x: number, y: number, width: number, height: number): string {
  const r = height / 2;
  return `M${x + r} ${y}h${width - height}a${r} ${r} 0 0 1 0 ${height}h${height - width}a${r} ${r} 0 0 1 0 ${-height}Z`;
}

function capsule(name: string, height: number, draw: (width: number) => string): Picture {
  const width = height + 8;
  const inset = height / 2 - 1;
  return sliced(name, width, height, [inset, height / 2 + 1, inset], () => draw(width));
}

const track = (name: string, height: number, rim: number): Picture =>
  capsule(
    name,
    height,
    (width) =>
      flat(pill(0, 0, width, height), INK) +
      wash(pill(rim, rim, width - rim * 2, height - rim * 2), [0, '#453c34'], [0.4, '#5a5046']),
  );

/** The body is a little grey, so that the gloss still shows once the bar is tinted. */
const fill = (name: string, height: number): Picture =>
  capsule(name, height, (width) =>
    wash(
      pill(0, 0, width, height),
      [0, '#ededed'],
      [0.14, '#ffffff'],
      [0.32, '#ffffff'],
      [0.4, '#e8e8e8'],
      [1, '#d4d4d4'],
    ),
  );

function rod(): string {
  const turned = (d: string, colour: string): string =>
    wash(d, [0, colour], [0.3, mix(colour, WHITE, 0.25)], [0.55, colour], [1, mix(colour, INK, 0.45)]) + rule(d, 2.4);
  const cap = (x: number): string =>
    turned(pill(x, 1.2, 42, 19.6), GOLD) + rule(`M${x + 13} 3v16M${x + 29} 3v16`, 1.2, '#7a4a14');
  return turned(box(20, 4, 72, 14), '#6b4230') + cap(1.2) + cap(68.8);
}

const goldLine = (y: number): string => wash(box(0, y, 16, 3), [0, BRIGHT], [0.6, GOLD]);

export const BARS: Picture[] = [
  track('bar_track', 28, 2.5),
  fill('bar_fill', 22),
  track('thin_track', 12, 2),
  fill('thin_fill', 8),
  sliced('top_bar', 16, 92, [4, 4, 8], () =>
    group(wash(box(0, 0, 16, 92), [0, '#211d1a'], [1, '#39312a']), goldLine(89)),
  ),
  sliced('tab_bar', 16, 112, [8, 4, 4], () =>
    group(wash(box(0, 0, 16, 112), [0, '#39312a'], [1, '#1d1916']), goldLine(0)),
  ),
  sliced('rod', 112, 22, [10, 48, 10], rod),
];
