// The ways through a wall: each thing that the player could do now, and the training that it would leave.
// A swap is not among them: who should fight is the player's puzzle, and the daily hint's.
import { isOpen, type Command, type Game, type GameState } from '../core';
import { endBreakthrough, isReadyToBreakThrough } from '../systems/realms';
import { kneeOf } from '../systems/training';
import { LevelSearch, priced, type Advice } from './advice';
import { dispatch } from './dispatch';
import { copyGame } from './game';

type Deed = { kind: 'gear' | 'talents' | 'cores' | 'pills' } | { kind: 'breakthrough'; times: number };

export type WayThrough = Deed & Advice;

/** Hundreds of trial fights, in steps that each fit in a frame. It works on copies, so the game can run on meanwhile. */
export class WallSurvey {
  readonly stage: number;
  /** Until `training` is known. */
  isRough = true;
  /** As things are. Nothing when no level would do, and then there are no ways either. */
  training: Advice | undefined;
  /** Those found so far, the cheapest first. One of each kind at most. */
  ways: readonly WayThrough[] = [];

  private readonly game: Game;
  private readonly steps: (() => unknown)[] = [];

  constructor(state: GameState) {
    this.game = copyGame(state);
    this.stage = state.road.stage;
    this.steps.push(() => this.seek(copyGame(this.game.state), (levels) => this.planWays(levels)));
  }

  get isDone(): boolean {
    return this.steps.length === 0;
  }

  step(): void {
    this.steps.shift()?.();
  }

  /** Ahead of all other steps. */
  private seek(scratch: Game, then: (levels: number | undefined) => void): void {
    const search = new LevelSearch(scratch, this.stage);
    const go = (): void => {
      search.step();
      if (search.isDone) then(search.enough);
      else this.steps.unshift(go);
    };
    this.steps.unshift(go);
  }

  private planWays(levels: number | undefined): void {
    const { state } = this.game;
    this.isRough = false;
    this.training = levels === undefined ? undefined : priced(state, levels, kneeOf(this.game));
    if (!levels) return;

    // Hero by hero, as the party's own command begins: all at once is too much for a frame.
    const dressing = state.party.map(({ id }): Command => ({ type: 'WearBest', heroId: id }));
    this.planDeed({ kind: 'gear' }, dressing.concat({ type: 'WearBestParty' }), levels);
    this.planDeed({ kind: 'talents' }, [{ type: 'LearnRecommended' }], levels);
    this.steps.push(
      () => this.tryAid('cores', { type: 'RefineCores' }, levels),
      () => this.tryAid('pills', { type: 'TakePills' }, levels),
      () => this.tryBreakthroughs(copyGame(state), levels),
    );
  }

  private note(deed: Deed, levels: number, knee = kneeOf(this.game)): void {
    const way = { ...deed, ...priced(this.game.state, levels, knee) };
    // Of two that cost the same, the one found first stays first: not every engine's sort is stable.
    const others = this.ways.filter(({ kind }) => kind !== deed.kind);
    this.ways = others
      .filter(({ cost }) => cost <= way.cost)
      .concat(
        way,
        others.filter(({ cost }) => cost > way.cost),
      );
  }

  /** A step for each command, and then the trials. It is a way if any of them could be carried out. */
  private planDeed(deed: Deed, commands: readonly Command[], levels: number): void {
    const scratch = copyGame(this.game.state);
    let isPossible = false;
    for (const command of commands) this.steps.push(() => (isPossible = !dispatch(scratch, command) || isPossible));
    const note = (found = levels): void => this.note(deed, Math.min(found, levels));
    this.steps.push(() => isPossible && this.seek(scratch, note));
  }

  /** As many times as it can be paid for. */
  private tryAid(kind: 'cores' | 'pills', command: Command, levels: number): void {
    const scratch = copyGame(this.game.state);
    while (!dispatch(scratch, command)) this.note({ kind }, levels, kneeOf(scratch));
  }

  /** As many in a row as the party is likely to win, one to a step. */
  private tryBreakthroughs(scratch: Game, levels: number): void {
    const { state } = scratch;
    if (!isOpen(state, 'realms') || !isReadyToBreakThrough(scratch)) return;
    endBreakthrough(scratch, state.realm.rank + 1, 'won');
    this.note({ kind: 'breakthrough', times: state.realm.rank - this.game.state.realm.rank }, levels, kneeOf(scratch));
    this.steps.unshift(() => this.tryBreakthroughs(scratch, levels));
  }
}
