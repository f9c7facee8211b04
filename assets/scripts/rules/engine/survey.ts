// The ways through a wall: each thing that the player could do now, and the training that it would leave.
import { LEADER, type HeroId } from '../../data/heroes';
import { isOpen, type Command, type Game, type GameState } from '../core';
import { endBreakthrough, isReadyToBreakThrough } from '../systems/realms';
import { kneeOf } from '../systems/training';
import { adviseTraining, fewestLevels, priced, trialsOn, type Advice } from './advice';
import { dispatch } from './dispatch';
import { copyGame } from './game';

type Deed =
  | { kind: 'gear' | 'talents' | 'cores' | 'pills' }
  | { kind: 'breakthrough'; times: number }
  | { kind: 'swap'; incoming: HeroId; outgoing: HeroId };

export type WayThrough = Deed & Advice;

/** Hundreds of trial fights, in steps that each fit in a frame. It works on copies, so the game can run on meanwhile. */
export class WallSurvey {
  readonly stage: number;
  /** As things are. Nothing when no level would do, and then there are no ways either. */
  readonly training: Advice | undefined;
  /** Those found so far, the cheapest first. One of each kind at most. */
  ways: readonly WayThrough[] = [];

  private readonly game: Game;
  private readonly steps: (() => unknown)[] = [];

  constructor(state: GameState) {
    this.game = copyGame(state);
    this.stage = state.road.stage;
    this.training = adviseTraining(state, this.stage);
    const levels = this.training?.levels ?? 0;
    if (levels === 0) return;

    // Hero by hero, as the party's own command begins: all at once is too much for a frame.
    const dressing = state.party.map(({ id }): Command => ({ type: 'WearBest', heroId: id }));
    this.planDeed({ kind: 'gear' }, dressing.concat({ type: 'WearBestParty' }), levels);
    this.planDeed({ kind: 'talents' }, [{ type: 'LearnRecommended' }], levels);
    this.steps.push(
      () => this.tryAid('cores', { type: 'RefineCores' }, levels),
      () => this.tryAid('pills', { type: 'TakePills' }, levels),
      () => this.tryBreakthroughs(copyGame(this.game.state), levels),
    );
    for (const { id } of state.bench) this.steps.push(() => this.trySwaps(id, levels));
  }

  get isDone(): boolean {
    return this.steps.length === 0;
  }

  step(): void {
    this.steps.shift()?.();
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

  /** The levels that a changed party needs, if they are fewer than `levels`. Most fail that in one trial. */
  private fewerThan(levels: number, changed: Game): number | undefined {
    const winsWith = trialsOn(changed, this.stage);
    return levels > 0 && winsWith(levels - 1) ? fewestLevels(winsWith, levels - 1) : undefined;
  }

  /** A step for each command, and one for the trials. It is a way if any of them could be carried out. */
  private planDeed(deed: Deed, commands: readonly Command[], levels: number): void {
    const scratch = copyGame(this.game.state);
    let isPossible = false;
    for (const command of commands) this.steps.push(() => (isPossible = !dispatch(scratch, command) || isPossible));
    this.steps.push(() => isPossible && this.note(deed, this.fewerThan(levels, scratch) ?? levels));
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

  /** Only a swap that beats every earlier one is kept. */
  private trySwaps(incoming: HeroId, levels: number): void {
    for (const { id: outgoing } of this.game.state.party) {
      if (outgoing === LEADER) continue;
      const scratch = copyGame(this.game.state);
      if (dispatch(scratch, { type: 'SwapHero', incoming, outgoing })) continue;
      const fewer = this.fewerThan(this.ways.find(({ kind }) => kind === 'swap')?.levels ?? levels, scratch);
      if (fewer !== undefined) this.note({ kind: 'swap', incoming, outgoing }, fewer);
    }
  }
}
