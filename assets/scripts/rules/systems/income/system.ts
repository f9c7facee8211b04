import * as v from 'valibot';
import { whole, type System } from '../../core';
import { payIncome } from './income';

declare module '../../core/registry' {
  interface GameState {
    /** Income is exact to a hundredth; the part under one gold waits here. */
    goldHundredths: number;
  }
}

export const incomeSystem: System<'goldHundredths', never> = {
  parts: { goldHundredths: { schema: v.pipe(whole, v.maxValue(99)), fresh: () => 0 } },
  handlers: {},
  clock: {
    dueAt: ({ state: { presence } }) => (presence.kind === 'sitting' ? presence.incomeAt : Infinity),
    step: payIncome,
  },
};
