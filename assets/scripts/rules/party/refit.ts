// The party as fighters.
import type { HeroId } from '../../data/heroes';
import { enlist, movesOf, partyDps, type Fighter, type FightRecord, type Profile, type Ways } from '../combat';
import { listOf, type Game } from '../core';
import { beastBeside } from './beast';
import { lifeOf } from './life';
import { asCounted, partyProfile, trainedStats, type Party } from './profile';
import type { HeroState } from './state';

/** Derives the heroes' stats from the state. Dispatch does so after each command; a rule that changes them unasked must too. */
export function refit(game: Game): void {
  const { profiles, bonuses } = partyProfile(game);
  game.bonuses = bonuses;
  game.life = lifeOf(game, game.life);
  field(game, enlistParty(game, profiles, game.state.fight.heroes));
}

/** The same, and far quicker, when nothing has changed but levels: so many for each place. */
export function refitTrained(game: Game, levels: readonly number[]): void {
  const { heroes, state } = game;
  field(
    game,
    listOf(heroes.length, (slot) =>
      levels[slot] > 0 ? retrained(heroes[slot], asCounted(game, state.party[slot])) : heroes[slot],
    ),
  );
}

function retrained(fighter: Fighter, hero: HeroState): Fighter {
  const trained = { ...fighter, ...trainedStats(hero, fighter.bonuses) };
  return enlist(trained, movesOf(trained), trained);
}

function field(game: Game, heroes: Fighter[]): void {
  const before = game.heroes;
  game.heroes = heroes;
  game.beast = beastBeside(game, heroes);
  for (const { body, maxHp } of game.heroes) {
    const old = before.find((hero) => hero.body === body);
    // Each keeps its share of HP, so that taking gear off and on again heals nobody.
    if (old && old.maxHp !== maxHp && body.hp > 0) body.hp = Math.max(Math.floor((body.hp / old.maxHp) * maxHp), 1);
  }
  const stronger = partyDps(game.heroes) > partyDps(before) || totalMaxHp(game.heroes) > totalMaxHp(before);
  if (stronger && before.length > 0) game.hooks.onPartyChanged.forEach((hook) => hook(game, 'stronger'));
  game.emit?.({ type: 'StatsChanged' });
}

export function enlistParty(game: Party, profiles: readonly Profile[], bodies: FightRecord['heroes']): Fighter[] {
  const { party } = game.state;
  return listOf(profiles.length, (slot) =>
    enlist(profiles[slot], movesOf(profiles[slot]), {
      side: 'heroes',
      slot,
      maxHp: profiles[slot].maxHp,
      body: bodies[slot],
      cooldown: party[slot],
      ways: waysOf(game, party[slot].id),
    }),
  );
}

function waysOf({ state, hooks }: Party, heroId: HeroId): Ways | undefined {
  return hooks.heroWays.reduce<Ways | undefined>((found, hook) => found ?? hook(state, heroId), undefined);
}

function totalMaxHp(fighters: readonly Fighter[]): number {
  return fighters.reduce((sum, { maxHp }) => sum + maxHp, 0);
}
