// The beast that fights beside the party. Nothing aims at it, and it goes by the fight's clock, so a save holds nothing of it.
import { ROAD_BEAST, ROAD_SKILLS } from '../../data/beasts/road';
import { TRAITS, type Nature } from '../../data/beasts/traits';
import type { Action } from '../../data/effects';
import { BATTLE } from '../../data/tuning';
import { SPECIES } from '../../data/wilds/species';
import { comesOff } from '../core';
import { perform } from './actions';
import type { Arena, Fighter, RoadBeast } from './arena';
import { beastTurnAfter } from './beastTurns';
import { enlist } from './fighters';
import { movesOf, type Move } from './moves';
import { partyDps, type Profile } from './profile';

/** Where events say that it stands: on the heroes' side, and past the place of any other giver of statuses. */
export const BEAST_SLOT = 15;

declare module '../core/registry' {
  interface Events {
    /** Its blows and statuses follow. `heckle` is out of turn, at a wind-up. */
    beast: { type: 'BeastCast'; nature: Nature; kind: 'skill' | 'boss_skill' | 'heckle' };
  }
}

/** Its skill, and against a boss what its traits add. */
function beastActions({ species, traits }: Nature, againstBoss: boolean): readonly Action[] {
  return ROAD_SKILLS[species].concat(againstBoss ? traits.flatMap((id) => TRAITS[id].adds ?? []) : []);
}

function chainOf(attack: number, actions: readonly Action[]): Move | undefined {
  const skill = { cooldownMs: ROAD_BEAST.everyMs, when: { if: 'always' }, do: actions } as const;
  return movesOf({ attack, skill, skillBonusPercent: 0, effects: [] }).skill;
}

function fighterOf(profile: Omit<Profile, 'maxHp'>, moves: Fighter['moves']): Fighter {
  const body = { hp: 0, shield: 0, strikeAt: 0, statuses: [] };
  return enlist(profile, moves, {
    side: 'heroes',
    slot: BEAST_SLOT,
    maxHp: 0,
    body,
    cooldown: { skillAt: 0 },
    ways: undefined,
  });
}

/** It is as strong as the party that it goes with, and shares what its strongest has against bosses. */
export function enlistBeast(nature: Nature, party: readonly Profile[]): RoadBeast {
  const { element } = SPECIES[nature.species];
  const attack = Math.floor((partyDps(party) * ROAD_BEAST.attackPercent) / 100);
  const strongest = party.reduce((best, hero) => (hero.attack > best.attack ? hero : best));
  const profile = {
    ...strongest,
    // The road knows no wind. Like wood, it beats earth.
    element: element === 'wind' ? 'wood' : element,
    attack,
    critChancePercent: 0,
    skill: undefined,
    effects: [],
  } as const;
  return {
    nature,
    fighter: fighterOf(profile, movesOf(profile)),
    skill: chainOf(attack, beastActions(nature, false)),
    bossSkill: chainOf(attack, beastActions(nature, true)),
    heckles: nature.traits
      .flatMap((id) => TRAITS[id].heckles ?? [])
      .map((heckle) => ({ chancePercent: heckle.chancePercent, move: chainOf(attack, heckle.do) })),
  };
}

/** With a tally of its own, for a trial. */
export function copyOfBeast({ nature, fighter, skill, bossSkill, heckles }: RoadBeast): RoadBeast {
  return { nature, fighter: fighterOf(fighter, fighter.moves), skill, bossSkill, heckles };
}

/** What it does sets off no passive, so no boss's rule can turn it against the party. */
function act(
  arena: Arena,
  { nature, fighter }: RoadBeast,
  kind: 'skill' | 'boss_skill' | 'heckle',
  move: Move | undefined,
): void {
  arena.emit?.({ type: 'BeastCast', nature, kind });
  arena.chained = BATTLE.longestChain;
  perform(arena, fighter, move);
  arena.chained = 0;
}

/** It does not fight on alone. */
export function takeBeastTurn(arena: Arena): void {
  const { beast, record } = arena.fight;
  arena.now = arena.beastAt;
  arena.beastAt = beastTurnAfter(beast, arena.now);
  if (beast === undefined || record.wipedAt !== null) return;
  if (arena.encounter.boss) act(arena, beast, 'boss_skill', beast.bossSkill);
  else act(arena, beast, 'skill', beast.skill);
}

/** As a boss begins to wind up. */
export function heckle(arena: Arena): void {
  const { beast } = arena.fight;
  const tried = beast?.heckles.find(({ chancePercent }) => comesOff(arena.dice, chancePercent));
  if (beast && tried) act(arena, beast, 'heckle', tried.move);
}
