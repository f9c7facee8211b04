import {
  at,
  BRIGHT,
  centred,
  cloud,
  dot,
  fade,
  filter,
  flat,
  form,
  GOLD,
  group,
  INK,
  line,
  oval,
  random,
  RED,
  rule,
  star,
  times,
  WHITE,
  type Picture,
} from '../brush';

const arc = (r: number, fromDegrees: number, toDegrees: number): string => {
  const point = (degrees: number): string =>
    `${Math.cos((degrees * Math.PI) / 180) * r} ${Math.sin((degrees * Math.PI) / 180) * r}`;
  return `M${point(fromDegrees)}A${r} ${r} 0 ${toDegrees - fromDegrees > 180 ? 1 : 0} 1 ${point(toDegrees)}`;
};

const splatter = (inner: number, outer: number, count: number, colour: string, opacity: number): string =>
  times(count, () =>
    at(
      0,
      0,
      flat(oval(random(inner, outer), 0, random(1, 2.1) ** 2, random(1, 1.8) ** 2), colour, opacity),
      1,
      random(0, 360),
    ),
  );

function spark(): string {
  const burst = star(10, 13, () => random(32, 53));
  return flat(burst, BRIGHT) + rule(burst, 2, RED) + at(0, 0, flat(burst, WHITE), 0.6);
}

const shield = (): string =>
  group(
    dot(0, 0, 80, '#fbe9a8', 0.2),
    filter('soft', rule(oval(0, 0, 74), 10, '#fbd96b', 0.5)),
    rule(oval(0, 0, 80), 2.6, GOLD, 0.9),
    times(16, (i) => at(0, 0, rule('M-8 -69v-6h14v6h-8', 1.4, GOLD, 0.75), 1, i * 22.5)),
    line(arc(60, 195, 255), 8, WHITE, 0.85),
    line(arc(61, 25, 55), 4, WHITE, 0.6),
  );

const stun = (): string =>
  rule(oval(0, 1, 31, 9), 2, GOLD, 0.8) +
  group(
    [
      [-26, 0, 0.85],
      [24, -6, 0.75],
      [2, 6, 1],
    ].map(([x, y, scale]) =>
      at(
        x,
        y,
        form(
          star(5, 6, () => 12),
          '#fbd96b',
          1.6,
        ),
        scale,
        x,
      ),
    ),
  );

const puff = (): string =>
  group(
    filter(
      'wet',
      times(11, (i) => at(0, 0, dot(random(30, 48), 0, random(22, 30), '#4a443e', 0.55), 1, i * 33)),
    ),
    [
      [-14, -26, 0.62],
      [32, 6, 0.6],
      [-12, 32, 0.66],
    ].map(([x, y, scale]) => at(x, y, cloud('#d8d2c4', INK), scale, x / 3)),
    splatter(66, 82, 16, INK, 0.65),
  );

const bossAura = (): string =>
  group(
    fade(0.55, filter('wet', filter('dry', line(arc(138, 112, 428), 58)))),
    times(7, () => {
      const start = random(110, 330);
      return line(arc(random(104, 174), start, start + random(50, 100)), random(1.5, 4), INK, 0.4);
    }),
    splatter(90, 182, 46, INK, 0.55),
  );

export const EFFECTS: Picture[] = [
  centred('fx_spark', 110, spark),
  centred('fx_shield', 170, shield),
  centred('fx_stun', 80, stun, 40),
  centred('fx_puff', 180, puff),
  centred('fx_boss_aura', 380, bossAura),
];
