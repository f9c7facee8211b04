// Where the leader's own rules join a fight.
import { LEADER, type HeroId } from '../../../data/heroes';
import { arenaTime, raise, type Arena, type Combatant, type Ways } from '../../combat';
import type { GameState } from '../../core';
import { flog, knockDown, resumeTimers, risesAt } from './down';
import { buildFocus, landWithFocus } from './focus';
import { carryGourd, copyGourd, restGourd, sip, sipDueAt } from './gourd';
import { rollsSheep, turnToSheep, wearsMotley } from './sheep';
import type { Fighting } from './state';

class LeaderWays implements Ways {
  private readonly own: Fighting;
  /** Whether his armour can turn an enemy into a sheep. */
  private readonly motley: boolean;

  constructor(own: Fighting, motley: boolean) {
    this.own = own;
    this.motley = motley;
  }

  copy(): Ways {
    const { focusHundredths, gourd } = this.own;
    return new LeaderWays({ focusHundredths, gourd: copyGourd(gourd), down: null }, this.motley);
  }

  rest(): void {
    this.own.focusHundredths = 0;
    restGourd(this.own.gourd);
  }

  /** The last fight may have been given up with him down. */
  begin({ encounter }: Arena): void {
    this.own.down = null;
    carryGourd(this.own.gourd, encounter);
  }

  end(arena: Arena, self: Combatant): void {
    resumeTimers(arena, this.own, self);
  }

  /** He gets up, or he drinks. */
  dueAt(arena: Arena, self: Combatant): number {
    const { down, gourd } = this.own;
    return down === null ? sipDueAt(arena, gourd, self) : arenaTime(arena, risesAt(down));
  }

  takeTurn(arena: Arena, self: Combatant): void {
    if (this.own.down) raise(arena, self, 100);
    else sip(arena, this.own.gourd, self);
  }

  land(arena: Arena, self: Combatant, foe: Combatant): void {
    if (this.motley && rollsSheep(arena, foe)) turnToSheep(arena, foe);
    else landWithFocus(arena, this.own, self, foe);
  }

  gainFocus(self: Combatant, points: number): void {
    if (self.hp > 0) buildFocus(this.own, self, points);
  }

  fall(arena: Arena): void {
    knockDown(arena, this.own);
  }

  fellAt(): number | undefined {
    return this.own.down?.fellAt;
  }

  takeBlowLying(arena: Arena, self: Combatant, amount: number): void {
    flog(arena, this.own, self, amount);
  }

  rise(arena: Arena, self: Combatant): void {
    resumeTimers(arena, this.own, self);
    arena.totals.revivals += 1;
  }
}

export function leaderWays(state: GameState, heroId: HeroId): Ways | undefined {
  return heroId === LEADER ? new LeaderWays(state.leader, wearsMotley(state)) : undefined;
}
