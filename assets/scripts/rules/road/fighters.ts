import { DataTable } from '../../data/DataTable';
import type { StatusId } from '../../data/effects';
import type { ElementId } from '../../data/elements';
import { LEADER } from '../../data/heroes';
import { packHp, type Vitals } from '../arena/combatants';
import { movesOf, type Moves } from '../arena/moves';
import { noStatuses } from '../arena/statuses';
import type { Plan } from '../arena/turns';
import { listOf } from '../copy';
import type { Place } from '../events';
import type { Game } from '../game';
import { partyDps, partyProfile, strikeMs, type Profile } from '../heroes/profile';
import { wearsMotley } from '../leader/sheep';
import type { Body, Fight } from '../state';
import { enemyBodies, enemyFighter } from './enemies';
import { retrySoon } from './retry';
import { stageAt } from './stages';

/** Where a fighter stands, and the parts of the state that are its own. */
interface Post extends Place {
  readonly leads: boolean;
  readonly maxHp: number;
  body: Body;
  /** Whichever part of the state holds this fighter's cooldown. */
  readonly cooldown: { skillAt: number };
}

/**
 * A hero or an enemy as the battle sees it: its saved body, and stats worked out once and not on each blow.
 * Its `Vitals` and `Plan` are the arena's. Outside one, read `body` and `cooldown`.
 */
export interface Fighter extends Post, Profile, Vitals, Plan {
  /** The element that it has the advantage over. */
  readonly beats: ElementId;
  readonly strikeMs: number;
  /** How much of each point of focus it gains. */
  readonly focusPercent: number;
  readonly moves: Moves;
}

/** Field by field and not by spreading, so that every fighter has one layout. */
export function enlist(profile: Omit<Profile, 'maxHp'>, moves: Moves, post: Post): Fighter {
  return {
    side: post.side,
    slot: post.slot,
    leads: post.leads,
    maxHp: post.maxHp,
    body: post.body,
    cooldown: post.cooldown,
    turn: 'strike',
    dueAt: 0,
    unsure: false,
    hp: 0,
    shield: 0,
    strikeAt: 0,
    skillAt: 0,
    statuses: noStatuses(),
    element: profile.element,
    beats: DataTable.elements[profile.element].beats,
    attack: profile.attack,
    defence: profile.defence,
    attackSpeed: profile.attackSpeed,
    strikeMs: strikeMs(profile),
    critChancePercent: profile.critChancePercent,
    critPercent: profile.critPercent,
    focusPercent: Math.max(100 + profile.bonuses.focus, 1),
    skillBonusPercent: profile.skillBonusPercent,
    skill: profile.skill,
    effects: profile.effects,
    moves,
    bonuses: profile.bonuses,
  };
}

export function heroBody(profile: Profile, now: number): Body {
  return { hp: profile.maxHp, shield: 0, strikeAt: now + strikeMs(profile), statuses: [] };
}

export function newFight(party: readonly Profile[], id: number, now: number): Fight {
  const heroes = party.map((profile) => heroBody(profile, now));
  const enemies = enemyBodies(stageAt(id), now);
  return { stage: id, startedAt: now, opened: false, heroes, enemies, wipedAt: null, endedAt: null };
}

/** Points the fighters at a new fight's bodies. */
export function lineUp(game: Game): void {
  const { fight } = game.state;
  game.stage = stageAt(fight.stage);
  for (const hero of game.heroes) hero.body = fight.heroes[hero.slot];
  game.enemies = listOf(fight.enemies.length, (slot) => enemyFighter(game, slot));
}

/** Derives the heroes' stats from the state. Dispatch does so after each command; a rule that changes them unasked must too. */
export function refit(game: Game): void {
  const { state, heroes: before } = game;
  const { party, fight } = state;
  const { profiles, bonuses } = partyProfile(state);
  game.bonuses = bonuses;
  game.motley = wearsMotley(state);
  game.heroes = listOf(profiles.length, (slot) =>
    enlist(profiles[slot], movesOf(profiles[slot]), {
      side: 'heroes',
      slot,
      leads: slot === 0 && party[slot].id === LEADER,
      maxHp: profiles[slot].maxHp,
      body: fight.heroes[slot],
      cooldown: party[slot],
    }),
  );

  for (const { body, maxHp } of game.heroes) {
    const old = before.find((hero) => hero.body === body);
    // Each keeps its share of HP, so that taking gear off and on again heals nobody.
    if (old && old.maxHp !== maxHp && body.hp > 0) body.hp = Math.max(Math.floor((body.hp / old.maxHp) * maxHp), 1);
  }
  const stronger = partyDps(game.heroes) > partyDps(before) || totalMaxHp(game.heroes) > totalMaxHp(before);
  if (stronger && before.length > 0) retrySoon(game);
  game.emit?.({ type: 'StatsChanged' });
}

function totalMaxHp(fighters: readonly Fighter[]): number {
  return fighters.reduce((sum, { maxHp }) => sum + maxHp, 0);
}

export function stageHp({ stage, enemies }: Fight): number {
  return packHp({ stage: stageAt(stage), enemies });
}

/** From 0, just cast, to 1, ready. */
export function cooldownProgress({ skill, cooldown }: Fighter, now: number): number {
  return skill ? Math.max(1 - Math.max(cooldown.skillAt - now, 0) / skill.cooldownMs, 0) : 0;
}

/** How strongly a status works at `now`; 0 when it has run out. */
export function statusPower({ statuses }: Body, id: StatusId, now: number): number {
  return statuses.find((status) => status.id === id && status.endsAt > now)?.power ?? 0;
}
