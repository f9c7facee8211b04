import { ball, BRIGHT, flat, group, limb, times } from '../../brush';
import { type Building, from, type Level } from './building';
import { block, bricks, DARK, facade, roofing, STONE, yard } from './structure';

const TIERS: Record<Level, number> = { 1: 3, 2: 4, 3: 5 };
const RISE = 45;
const PLINTH = -34;

function tier(index: number, level: Level): string {
  const y = PLINTH - index * RISE;
  const w = 40 - index * 5.5;
  return group(
    facade(y, w, 34, level),
    flat(`M-7 ${y}v-14q7 -11 14 0v14Z`, index === 0 ? DARK : '#e8a83c'),
    // The lacquered roof's finials would crowd the storey above.
    roofing(0, y - 29, w + 20, 15, level === 1 ? 1 : 2, level === 3 ? '#d09c34' : undefined),
    from(2, level, ball(-w - 18, y - 25, 3, BRIGHT, 1.4) + ball(w + 18, y - 25, 3, BRIGHT, 1.4)),
  );
}

function spire(y: number): string {
  return limb(`M0 ${y}v-26`, 3, 1.5, BRIGHT) + times(3, (i) => ball(0, y - 5 - i * 8, 6 - i * 1.4, BRIGHT, 1.6));
}

export const pagoda: Building = {
  front: (level) =>
    group(
      yard(144, 84, level),
      block(0, -14, 104, 14, 14, STONE, bricks(-60, -28, 6, 2)),
      times(TIERS[level], (index) => tier(index, level)),
      spire(PLINTH - TIERS[level] * RISE),
    ),
  height: 196,
};
