// Who fights, and where. These types refer to each other, so they stand together.
import type { Nature } from '../../data/beasts/traits';
import type { ElementId } from '../../data/elements';
import type { Dice, GameEvent, Totals } from '../core';
import type { ArenaClock } from './clock';
import type { Encounter } from './encounter';
import type { Place } from './events';
import type { Move, Moves } from './moves';
import type { Profile } from './profile';
import type { Body, FightRecord } from './record';
import type { Statuses } from './statuses';

/** Where blows are struck: a fight, lifted into a shape that suits a JavaScript engine. Times count from its start. */
export interface Arena extends ArenaClock {
  readonly fight: Fight;
  readonly encounter: Encounter;
  readonly dice: Dice;
  readonly heroes: readonly Combatant[];
  readonly enemies: readonly Combatant[];
  readonly totals: Totals;
  /** Whether anyone has fallen or risen since the fight last looked for its outcome. */
  ranksChanged: boolean;
  /** From then on nobody taunts, and nobody need be asked. */
  tauntsEndAt: number;
  /** Whether any combatant's plan is `unsure`. */
  anyUnsure: boolean;
  /** How many passives are under way, each set off by the one before. */
  chained: number;
  /** When the beast next casts. On a tie it goes last. */
  beastAt: number;
  emit: Fight['emit'];
}

/** All that a fight changes. On the road these are parts of the game; in a trial, the fight's own. */
export interface Fight {
  readonly clock: { now: number };
  readonly record: FightRecord;
  readonly heroes: readonly Fighter[];
  readonly beast: RoadBeast | undefined;
  readonly enemies: Fighter[];
  /** Kills, crits and the like are counted here. */
  readonly totals: Totals;
  /** With no listener, the event is never even built. */
  emit: ((event: GameEvent) => void) | undefined;
}

/** A hero or an enemy as an arena sees it, with stats worked out once and not on each blow. */
export interface Combatant extends Place, Profile {
  /** The element that it has the advantage over. */
  readonly beats: ElementId;
  readonly strikeMs: number;
  readonly moves: Moves;
  readonly ways: Ways | undefined;

  hp: number;
  shield: number;
  strikeAt: number;
  skillAt: number;
  /** When the next of its passives that go by the clock is due. */
  secondAt: number;
  readonly statuses: Statuses;

  /** Since it was enlisted, which for a trial is that one fight: damage done, and healing and shields given. */
  dealt: number;
  mended: number;
  /** Or -1. */
  firstFellAt: number;

  /** What it will do next, if nothing else happens first. On a tie, in this order. */
  turn: 'own' | 'second' | 'skill' | 'strike';
  /** When. Whatever is overdue is due now. */
  dueAt: number;
  /** Whether that hangs on a skill's condition, which any turn may change. */
  unsure: boolean;
}

/** Outside an arena, read its HP and timers from these two. Inside one, they are out of date. */
export interface Fighter extends Combatant {
  body: Body;
  /** A hero's cooldown outlasts the fight, so it is not kept in his body. */
  readonly cooldown: { skillAt: number };
}

/** The beast beside the party. Its fighter only does things: it stands in no rank, and has no HP. */
export interface RoadBeast {
  readonly nature: Nature;
  readonly fighter: Fighter;
  readonly skill: Move | undefined;
  /** The same, with what its traits add. */
  readonly bossSkill: Move | undefined;
  readonly heckles: readonly { chancePercent: number; move: Move | undefined }[];
}

/** Rules that are one hero's own, with the state that they change: the leader's focus, gourd and getting up. */
export interface Ways {
  /** The same, with a state of its own, for a trial. */
  copy(): Ways;
  /** Drops whatever it carries from one fight to the next. */
  rest(): void;
  /** As a fight opens, before any effect. */
  begin(arena: Arena): void;
  /** Once it has its outcome. */
  end(arena: Arena, self: Combatant): void;
  /** When he next has a turn of his own, if nothing else happens first. It may depend on his HP. */
  dueAt(arena: Arena, self: Combatant): number;
  takeTurn(arena: Arena, self: Combatant): void;
  /** In place of `land`, for a strike that has not missed. */
  land(arena: Arena, self: Combatant, foe: Combatant): void;
  gainFocus(self: Combatant, points: number): void;
  fall(arena: Arena): void;
  /** On the game's clock, while he lies where strikes can reach him. His timers stand still meanwhile. */
  fellAt(): number | undefined;
  /** In place of a wound, while he lies there. */
  takeBlowLying(arena: Arena, self: Combatant, amount: number): void;
  /** Just before he is raised. */
  rise(arena: Arena, self: Combatant): void;
}
