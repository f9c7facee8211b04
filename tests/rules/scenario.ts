// Sets a game up at any point of the road, and watches what happens in it.
import type { StrategyId } from '../../assets/scripts/data/effects';
import type { HeroId } from '../../assets/scripts/data/heroes';
import { advance, createGame, decodeSave, encodeSave, newGame } from '../../assets/scripts/rules';
import type { Game, GameEvent } from '../../assets/scripts/rules';
import type { Side } from '../../assets/scripts/rules/combat/events';
import type { Dice } from '../../assets/scripts/rules/core/dice';
import { placeAtStage } from '../../assets/scripts/rules/engine/game';
import { newHero } from '../../assets/scripts/rules/party/state';

export const MINUTE = 60_000;
export const HOUR = 3_600_000;

export interface Scenario {
  stage?: number;
  cleared?: number;
  /** Each hero's level, in the order of the slots. */
  party?: Partial<Record<HeroId, number>>;
  bench?: HeroId[];
  /** For every hero. Against a lone enemy, 'pack' means that no skill is cast. */
  strategy?: StrategyId;
  /** Nothing hurts the party in its first fight. */
  sheltered?: boolean;
  holding?: boolean;
  /** Breakthroughs made; if left out, all those of the way west, so that few levels are past the knee. */
  rank?: number;
  gold?: number;
  seed?: number;
}

/** Dice that always show the same. */
export function loadedDice(face: number): Dice {
  return { seed: 0, roll: () => face };
}

let dice: Dice | undefined;

export function gameAt(scenario: Scenario = {}): Game {
  const { stage = 1, cleared = stage - 1, party = { wukong: 1 }, bench = [], strategy } = scenario;
  const { state } = newGame(scenario.seed ?? 1);
  state.party = Object.entries(party).map(([id, level]) => {
    const hero = newHero(id as HeroId);
    return { ...hero, level, strategy: strategy ?? hero.strategy };
  });
  state.bench = bench.map(newHero);
  state.realm.rank = scenario.rank ?? 26;
  state.gold = scenario.gold ?? 0;
  state.road = { ...state.road, stage, highestStage: cleared, reached: cleared, holding: scenario.holding ?? false };
  placeAtStage(state, stage);
  if (scenario.sheltered) for (const body of state.fight.heroes) body.shield = 1e15;
  return createGame(state, dice);
}

/** For every game that `gameAt` makes in the file or the `describe`. */
export function useLoadedDice(face: number) {
  beforeEach(() => void (dice = loadedDice(face)));
  afterEach(() => void (dice = undefined));
}

/** U is exactly 1, a chance comes off only when it is better than even, and enemies pick the middle hero. */
export function useSteadyLuck() {
  useLoadedDice(0.5);
}

export type Timed<Event = GameEvent> = Event & { at: number };

export function eventsOf(game: Game, act: () => unknown): Timed[] {
  const events: Timed[] = [];
  game.emit = (event) => void events.push({ ...event, at: game.state.now });
  act();
  game.emit = undefined;
  return events;
}

export function watch(game: Game, spanMs: number): Timed[] {
  return eventsOf(game, () => advance(game, spanMs));
}

export function only<Type extends GameEvent['type']>(type: Type, events: Timed[]) {
  return events.filter((event): event is Timed<Extract<GameEvent, { type: Type }>> => event.type === type);
}

export function timesOf(type: Timed['type'], events: Timed[]) {
  return only(type, events).map(({ at }) => at);
}

/** All that a player would see of a fight, to tell whether something changes it. */
export function asSeen(events: Timed[]): string {
  const seen = events.filter(({ type }) => type !== 'SkillCast' && type !== 'StatusApplied' && type !== 'StatsChanged');
  return JSON.stringify(seen, (_key, value) => (value?.side ? `${value.side} ${value.slot}` : value));
}

/** The damage that one side dealt, as [time, amount]. */
export function blows(side: Side, events: Timed[]) {
  return only('DamageDealt', events)
    .filter(({ from }) => from.side === side)
    .map(({ at, amount }) => [at, amount]);
}

export function blowTimes(side: Side, events: Timed[]) {
  return blows(side, events).map(([at]) => at);
}

export function castTimes(side: Side, events: Timed[]) {
  return only('SkillCast', events)
    .filter(({ by }) => by.side === side)
    .map(({ at }) => at);
}

export function stagesStarted(events: Timed[]) {
  return only('BattleStarted', events).map(({ stage }) => stage);
}

export function saveOf({ state }: Game): string {
  return encodeSave({ serial: 1, savedAt: 0, state });
}

export function reloaded(game: Game): Game {
  const decoded = decodeSave(saveOf(game));
  if (decoded.fault) throw new Error(`The save does not load: ${JSON.stringify(decoded.fault)}`);
  return createGame(decoded.save.state, game.dice);
}
