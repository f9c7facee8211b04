// Fights that count for nothing, and share nothing that they change with the party that they are made from.
import { BATTLE } from '../../data/tuning';
import { copyJson, FairDice, listOf, SEEDS, totalsOf, type Dice } from '../core';
import type { Fight, Fighter, RoadBeast } from './arena';
import { copyOfBeast } from './beast';
import type { Encounter } from './encounter';
import { enemyFighters, foeBodies } from './enemies';
import { enlist, heroBody } from './fighters';
import { playFight } from './playFight';
import type { FightRecord } from './record';

/** All that `playFight` needs. */
export interface Trial {
  readonly fight: Fight;
  readonly dice: Dice;
}

/** Never read, so every trial can count into the same. */
const UNREAD_TOTALS = copyJson(totalsOf(() => 0));

/** With the cooldowns, focus and gourd that the party has. */
function copiesOf(party: readonly Fighter[]): Fighter[] {
  return listOf(party.length, (slot) => {
    const hero = party[slot];
    return enlist(hero, hero.moves, {
      side: 'heroes',
      slot,
      maxHp: hero.maxHp,
      body: hero.body,
      cooldown: { skillAt: hero.cooldown.skillAt },
      ways: hero.ways?.copy(),
    });
  });
}

/** It gives these heroes new bodies. */
function fightOf(heroes: readonly Fighter[], beast: RoadBeast | undefined, encounter: Encounter, now: number): Fight {
  const record: FightRecord = {
    startedAt: now,
    opened: false,
    heroes: listOf(heroes.length, (slot) => (heroes[slot].body = heroBody(heroes[slot], now))),
    enemies: foeBodies(encounter, now),
    wipedAt: null,
  };
  const enemies = enemyFighters(encounter, record);
  return { clock: { now }, record, heroes, beast, enemies, totals: UNREAD_TOTALS, emit: undefined };
}

/** Every skill is ready at `now`, and nothing is carried over from the last fight. */
export function rest(party: readonly Fighter[], now: number): void {
  for (let slot = 0; slot < party.length; slot++) {
    party[slot].cooldown.skillAt = now;
    party[slot].ways?.rest();
  }
}

/** A fight that the party comes to rested, on a clock that starts at 0. */
export function newTrial(party: readonly Fighter[], encounter: Encounter, beast?: RoadBeast): Fight {
  const fight = fightOf(copiesOf(party), beast && copyOfBeast(beast), encounter, 0);
  rest(fight.heroes, 0);
  return fight;
}

/** A party and a fight. No trial changes either. */
export interface Sides {
  readonly heroes: readonly Fighter[];
  readonly beast?: RoadBeast;
  readonly encounter: Encounter;
  /** What is fought just before. With none, the party comes rested, and a trial takes about half as long. */
  readonly leadIn?: Encounter;
}

/**
 * One trial after another. With a lead-in, the party goes on farming it, and each trial breaks off after one more of
 * those fights: so it starts with such cooldowns, focus and sips as a real one inherits.
 */
export class Trials {
  private readonly sides: Sides;
  /** Each fight's dice are seeded from these, so that the nth trials of two parties have the same. */
  private readonly seeds: Dice;
  private farmed: Fight | undefined;

  constructor(sides: Sides, seed: number) {
    this.sides = sides;
    this.seeds = new FairDice(seed);
  }

  next(): Trial {
    const { heroes: party, beast, encounter, leadIn } = this.sides;
    if (!leadIn) return { fight: newTrial(party, encounter, beast), dice: this.nextDice() };
    const { heroes, clock } = this.farm(leadIn);
    const fight = fightOf(copiesOf(heroes), beast && copyOfBeast(beast), encounter, clock.now + BATTLE.marchMs);
    return { fight, dice: this.nextDice() };
  }

  private farm(leadIn: Encounter): Fight {
    const last = this.farmed;
    const fight = last
      ? fightOf(last.heroes, last.beast, leadIn, last.clock.now + BATTLE.marchMs)
      : newTrial(this.sides.heroes, leadIn, this.sides.beast);
    playFight(fight, leadIn, this.nextDice(), Infinity);
    return (this.farmed = fight);
  }

  private nextDice(): Dice {
    return new FairDice(this.seeds.roll() * SEEDS);
  }
}
