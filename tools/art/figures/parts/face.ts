import { dot, flat, group, line, oval, rule, WHITE } from '../../brush';

export const eye = (x: number, y: number, r: number, iris = '#4a2c1c'): string =>
  group(
    flat(oval(x, y, r, r * 1.05), WHITE),
    rule(oval(x, y, r, r * 1.05), 1.3),
    dot(x + r * 0.22, y, r * 0.72, iris),
    dot(x + r * 0.28, y, r * 0.42),
    dot(x + r * 0.48, y - r * 0.32, r * 0.22, WHITE),
    line(`M${x - r * 1.3} ${y - r * 0.3}Q${x} ${y - r * 1.7} ${x + r * 1.25} ${y - r * 0.3}`, 3.2),
  );

export const blush = (x: number, y: number): string => flat(oval(x, y, 7, 4), '#e5705a', 0.45);
