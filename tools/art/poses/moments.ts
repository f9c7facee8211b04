import { at, BRIGHT, dot, oval, rule, times, wash, type Sheet } from '../brush';
import { seal } from '../interface/ornaments';

const SEALS = { breakthrough: '破', legend: '仙', boss: '降' };

const ray = (index: number): string =>
  at(0, 0, wash(`M0 0L-18 ${index % 2 ? -170 : -216}H18Z`, [0, BRIGHT, 0], [0.6, BRIGHT, 0.8]), 1, index * 15);

const light = (): string =>
  times(24, ray) + dot(0, 0, 116, BRIGHT, 0.5) + dot(0, 0, 104, '#fff0c0') + rule(oval(0, 0, 124), 2, BRIGHT);

export const MOMENT_SHEET: Sheet = {
  path: 'poses/moments',
  pictures: [
    { name: 'light', width: 440, height: 440, draw: () => at(220, 220, light()) },
    ...Object.entries(SEALS).map(([name, character]) => ({
      name: `seal_${name}`,
      width: 110,
      height: 110,
      draw: () => at(55, 55, seal(character), 2.7, -7),
    })),
  ],
};
