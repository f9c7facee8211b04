import { every } from '../actions';
import type { Effect } from '../effects';
import type { Stack } from '../items';
import { stacks } from './stacks';

interface Weather {
  /** The altar's level that it needs. */
  level: number;
  /** The leader has it, in every fight on the road. */
  effect: Effect;
}

export const WEATHER_IDS = ['rain', 'gale', 'fog', 'thunder'] as const;
export type WeatherId = (typeof WEATHER_IDS)[number];

export const WEATHERS: Record<WeatherId, Weather> = {
  rain: { level: 1, effect: every(8000, { kind: 'cleanse', target: 'allies' }) },
  gale: { level: 1, effect: every(12_000, { kind: 'dispel', target: 'foes' }) },
  fog: {
    level: 2,
    effect: {
      on: 'fight_start',
      do: [{ kind: 'status', target: 'foes', status: 'blind', percent: 30, durationMs: 8000 }],
    },
  },
  thunder: { level: 3, effect: every(5000, { kind: 'damage', target: 'foes', attackPercent: 20, hits: 3 }) },
};

/** For each change. The weather then holds until the next. */
export const OFFERING: readonly Stack[] = stacks({ blank_core: 20, realm_pill: 2, new_wine: 60 });
