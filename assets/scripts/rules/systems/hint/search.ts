import { LEADER } from '../../../data/heroes';
import { HINT, REHEARSAL } from '../../../data/rehearsal';
import { Comparison, gainOf, Rehearsal } from '../../combat';
import { copyJson, type Game, type GameState } from '../../core';
import { idsOf, isBarred } from '../../party';
import { fightAhead, matchupOf } from '../road';
import type { Swap } from './state';

export function possibleSwaps(state: GameState): Swap[] {
  const companions = idsOf(state.party).filter((id) => id !== LEADER);
  return idsOf(state.bench)
    .filter((id) => !isBarred(state, id))
    .flatMap((incoming) => companions.map((outgoing) => ({ incoming, outgoing })));
}

interface Entrant {
  swap: Swap;
  rehearsal: Rehearsal;
}

/** Seeks the best single swap for the fight ahead, in heats. It works on a copy, so the game can run on meanwhile. */
export class HintSearch {
  isDone = false;
  /** In the end, nothing if even the best would hardly help. */
  found: Swap | null = null;

  private readonly game: Readonly<Game>;
  private readonly unentered: Swap[];
  private entrants: Entrant[] = [];
  private heat = 0;
  private final: Comparison | undefined;

  constructor(game: Readonly<Game>) {
    this.game = { ...game, state: copyJson(game.state) };
    this.unentered = possibleSwaps(game.state);
    this.isDone = this.unentered.length === 0;
  }

  /** One slice of trials at most. */
  step(): void {
    const swap = this.unentered.shift();
    if (swap) this.entrants.push({ swap, rehearsal: this.rehearsalWith(swap).run(HINT.heats[0].trials) });
    else if (this.heat < HINT.heats.length) this.runHeat();
    else this.runFinal();
  }

  private rehearsalWith(swap?: Swap): Rehearsal {
    const { state } = this.game;
    const party = idsOf(state.party).map((id) => (id === swap?.outgoing ? swap.incoming : id));
    return new Rehearsal(matchupOf(this.game, fightAhead(state), { party }));
  }

  private runHeat(): void {
    const { trials, through } = HINT.heats[this.heat];
    const behind = this.entrants.find(({ rehearsal }) => rehearsal.trials < trials)?.rehearsal;
    if (behind) return void behind.run(Math.min(REHEARSAL.slice, trials - behind.trials));
    // Ties go by the order of entry: not every engine's sort is stable.
    const { entrants } = this;
    this.entrants = entrants
      .slice()
      .sort((a, b) => b.rehearsal.score - a.rehearsal.score || entrants.indexOf(a) - entrants.indexOf(b))
      .slice(0, through);
    this.heat += 1;
  }

  private runFinal(): void {
    const [{ swap, rehearsal }] = this.entrants;
    const final = this.final ?? (this.final = new Comparison(this.rehearsalWith(), rehearsal));
    final.step();
    this.isDone = final.isDone;
    this.found = final.shift && gainOf(final.shift) >= HINT.leastGainPercent ? swap : null;
  }
}
