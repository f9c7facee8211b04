// Eight hours of absence, against the bare loop that docs/performance.md defines; and the longest, against a tenth of it.
import { AWAY, HOUR_MS } from '../../../assets/scripts/data/tuning';
import { advance, catchUp, copyGame, type Game, type GameState } from '../../../assets/scripts/rules';
import { baseDamage, drawLuck } from '../../../assets/scripts/rules/combat';
import { comesOff, FairDice, percentOf } from '../../../assets/scripts/rules/core';
import type { Figure } from '../figures';
import { best, bestOfEach, timeMs } from './stopwatch';

const SPAN_MS = 8 * HOUR_MS;
const ROUNDS = 8;
const RUNS = 8;

function timeOn(state: GameState, play: (game: Game) => unknown): number {
  const game = copyGame(state);
  return timeMs(() => play(game));
}

function countBlows(state: GameState): number {
  const game = copyGame(state);
  let blows = 0;
  game.emit = ({ type }) => (blows += type === 'DamageDealt' ? 1 : 0);
  catchUp(game, SPAN_MS);
  return blows;
}

/** The damage formula with its two draws, and nothing else: no timers, targets, statuses, HP or rewards. */
function rollBlows({ state, heroes, stage }: Game, blows: number): number {
  const dice = new FairDice(state.random.combat);
  let dealt = 0;
  for (let blow = 0, slot = 0; blow < blows; blow++, slot++) {
    if (slot === heroes.length) slot = 0;
    const hero = heroes[slot];
    const amount = baseDamage(hero.attack, stage.defence, drawLuck(dice), false);
    dealt += comesOff(dice, hero.critChancePercent) ? percentOf(amount, hero.critPercent) : amount;
  }
  return dealt;
}

/** What is alive after a full collection, the game included. */
function heapAfter(state: GameState, spanMs: number): number {
  const game = copyGame(state);
  catchUp(game, spanMs);
  gc?.();
  const { heapUsed } = process.memoryUsage();
  advance(game, 0);
  return heapUsed;
}

export function measureCatchUp(party: 'wall' | 'farming' | 'base', state: GameState): Figure[] {
  const away = (spanMs: number): number => timeOn(state, (game) => catchUp(game, spanMs));
  const firstMs = away(SPAN_MS);
  const headline = (warmMs: number): Figure[] => [
    { name: `8 h away (${party}, stage ${state.road.stage})`, value: warmMs, unit: 'ms', target: { atMost: 250 } },
    { name: '  as the first thing in a new process', value: firstMs, unit: 'ms', target: { atMost: 250 } },
  ];
  if (party === 'base') return headline(best(ROUNDS * RUNS, () => away(SPAN_MS)));

  const blows = countBlows(state);
  const { warmMs, bareMs } = bestOfEach(ROUNDS, () => ({
    warmMs: best(RUNS, () => away(SPAN_MS)),
    bareMs: best(RUNS, () => timeOn(state, (game) => rollBlows(game, blows * 10))) / 10,
  }));

  // A farmed win is one blow and all the bookkeeping of a fight, so the targets by the blow are the wall's.
  const atWall = (target: Figure['target']): Figure['target'] => (party === 'wall' ? target : undefined);
  return [
    ...headline(warmMs),
    { name: '  blows struck', value: blows, unit: '' },
    { name: '  bare loop of as many blows', value: bareMs, unit: 'ms' },
    { name: '  slower than the bare loop by', value: warmMs / bareMs, unit: '×', target: atWall({ atMost: 10 }) },
  ];
}

export function measureLongAbsence(state: GameState): Figure[] {
  const away = (spanMs: number): number => timeOn(state, (game) => catchUp(game, spanMs));
  const { longMs, shortMs } = bestOfEach(ROUNDS, () => ({
    longMs: away(AWAY.fightCapMs),
    // Whatever is short is read ten at a time, or its best reading would have the better chance of a quiet moment.
    shortMs: Array.from({ length: 10 }, () => away(AWAY.fightCapMs / 10)).reduce((sum, ms) => sum + ms) / 10,
  }));
  const shortHeap = heapAfter(state, AWAY.fightCapMs / 10);
  const heapGrowth = heapAfter(state, AWAY.fightCapMs) / shortHeap;
  return [
    { name: '72 h away, auto-training', value: longMs, unit: 'ms' },
    { name: '  against 7.2 h: time', value: longMs / shortMs, unit: '×', target: { atMost: 12 } },
    { name: '  against 7.2 h: live heap', value: heapGrowth, unit: '×', target: { atMost: 1.02 } },
  ];
}
