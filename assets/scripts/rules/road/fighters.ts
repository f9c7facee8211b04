import type { Place } from '../events';
import type { Game } from '../game';
import { sumBonuses } from '../heroes/perks';
import { partyDps, partySources, profilesOf, strikeMs, type Profile } from '../heroes/profile';
import type { Body, Fight } from '../state';
import { enemyBodies, enemyFighters } from './enemies';
import { retrySoon } from './retry';
import { stageAt } from './stages';

/** A hero or an enemy as the battle sees it: its saved body, and stats worked out once and not on each blow. */
export interface Fighter extends Place, Profile {
  body: Body;
  /** Whichever part of the state holds this fighter's cooldown. */
  readonly cooldown: { skillAt: number };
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
  for (const hero of game.heroes) hero.body = fight.heroes[hero.slot];
  game.enemies = enemyFighters(fight);
}

/** Derives the heroes' stats from the state. Dispatch does so after each command; a rule that changes them unasked must too. */
export function refit(game: Game): void {
  const { state, heroes: before } = game;
  const { party, fight } = state;
  game.bonuses = sumBonuses(partySources(state));
  game.heroes = profilesOf(state).map((profile, slot) => ({
    ...profile,
    side: 'heroes',
    slot,
    body: fight.heroes[slot],
    cooldown: party[slot],
  }));

  for (const { body, maxHp } of game.heroes) {
    const old = before.find((hero) => hero.body === body);
    // Each keeps its share of HP, so that taking gear off and on again heals nobody.
    if (old && old.maxHp !== maxHp && body.hp > 0) body.hp = Math.max(Math.floor((body.hp / old.maxHp) * maxHp), 1);
  }
  const stronger = partyDps(game.heroes) > partyDps(before) || totalMaxHp(game.heroes) > totalMaxHp(before);
  if (stronger && before.length > 0) retrySoon(game);
  game.emit?.({ type: 'StatsChanged' });
}

export function alliesOf(game: Game, { side }: Place): Fighter[] {
  return game[side];
}

export function foesOf(game: Game, { side }: Place): Fighter[] {
  return side === 'heroes' ? game.enemies : game.heroes;
}

export function countStanding(fighters: readonly Fighter[]): number {
  let count = 0;
  for (const { body } of fighters) if (body.hp > 0) count += 1;
  return count;
}

function totalMaxHp(fighters: readonly Fighter[]): number {
  return fighters.reduce((sum, { maxHp }) => sum + maxHp, 0);
}

/** What is left of the stage's own HP. Summoned minions are no part of it. */
export function stageHp({ stage, enemies }: Fight): number {
  const { packSize } = stageAt(stage);
  let total = 0;
  for (let slot = 0; slot < packSize; slot++) total += enemies[slot].hp;
  return total;
}
