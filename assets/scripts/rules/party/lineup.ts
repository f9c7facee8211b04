// Who stands where. Training, enhancement and gear belong to a place, and stay there while the heroes move.
import { HERO_IDS, LEADER, type HeroId } from '../../data/heroes';
import { heroBody } from '../combat';
import type { Game, GameState, Refusal } from '../core';
import { beastRefusal } from './beast';
import { partyProfile } from './profile';
import { refit } from './refit';
import { barredRefusal } from './restriction';
import { findHero, idsOf } from './state';
import { leaveGearInPlace } from './warehouse/gear';
import { moveGourdLevels } from './warehouse/slots';

/** Why these could not take the party's places. */
export function lineupRefusal(state: GameState, heroIds: readonly HeroId[]): Refusal | undefined {
  if (heroIds.some((id) => !HERO_IDS.includes(id))) return { reason: 'no_such_hero' };
  if (heroIds.some((id, place) => heroIds.indexOf(id) !== place)) return { reason: 'hero_repeated' };
  if (heroIds.some((id) => !findHero(state, id))) return { reason: 'not_joined' };
  if (!heroIds.includes(LEADER)) return { reason: 'leader_stays' };
  if (heroIds.length !== state.party.length) return { reason: 'wrong_party_size' };
}

/** The lineup with one hero in a place. If he stood in another, whoever he displaces goes there. */
export function lineupWith(heroIds: readonly HeroId[], heroId: HeroId, place: number): HeroId[] {
  return heroIds.map((id, at) => (at === place ? heroId : id === heroId ? heroIds[place] : id));
}

/** These in the first places. If they are too few, having been chosen before the party was full, others stay. */
export function lineupOver({ party }: GameState, heroIds: readonly HeroId[]): HeroId[] {
  return heroIds.slice(0, party.length).reduce(lineupWith, idsOf(party));
}

/** From the end of a first party's fight until it is back on the field, nobody may change sides. */
export function unlessFree({ fight }: GameState): Refusal | undefined {
  return (fight.sequel ?? fight.resting) ? { reason: 'parties_fixed' } : undefined;
}

export function standsAs({ party }: GameState, heroIds: readonly HeroId[]): boolean {
  return heroIds.length === party.length && party.every(({ id }, place) => id === heroIds[place]);
}

/** Puts one hero in each place, fresh, in a fight that must then be given up. */
export function seat(game: Game, heroIds: readonly HeroId[]): void {
  const { state } = game;
  const { party, bench } = state;
  const everyone = party.concat(bench);
  const before = idsOf(party);
  const leaving = party.filter(({ id }) => !heroIds.includes(id));
  state.party = heroIds.map((id, place) => ({ ...everyone[idsOf(everyone).indexOf(id)], level: party[place].level }));
  state.bench = bench.map((hero) =>
    heroIds.includes(hero.id) ? { ...hero, ...leaving.shift(), level: hero.level } : hero,
  );
  leaveGearInPlace(game, before, heroIds);
  moveGourdLevels(state.items, before.indexOf(LEADER), heroIds.indexOf(LEADER));
  state.fight.heroes = partyProfile(game).profiles.map((profile) => heroBody(profile, state.now));
  refit(game);
  game.emit?.({ type: 'PartyChanged' });
}

/** To stand as before changes nothing, and the fight goes on. */
export function arrange(game: Game, heroIds: readonly HeroId[]): Refusal | undefined {
  const { state } = game;
  const refusal =
    unlessFree(state) ?? lineupRefusal(state, heroIds) ?? barredRefusal(state, idsOf(state.party), heroIds);
  if (refusal || standsAs(state, heroIds)) return refusal;

  seat(game, heroIds);
  game.hooks.onPartyChanged.forEach((hook) => hook(game, 'regrouped'));
}

export function swapHero(game: Game, incoming: HeroId, outgoing: HeroId): Refusal | undefined {
  const { party, bench } = game.state;
  const heroIds = idsOf(party);
  if (!idsOf(bench).includes(incoming)) return { reason: 'not_on_bench' };
  if (!heroIds.includes(outgoing)) return { reason: 'not_in_party' };
  return arrange(game, lineupWith(heroIds, incoming, heroIds.indexOf(outgoing)));
}

/** As with a hero, the fight begins again. */
export function fieldBeast(game: Game, uid: number | null): Refusal | undefined {
  const refusal = unlessFree(game.state) ?? beastRefusal(game, uid);
  if (refusal || uid === game.state.roadBeast) return refusal;

  game.state.roadBeast = uid;
  refit(game);
  game.emit?.({ type: 'PartyChanged' });
  game.hooks.onPartyChanged.forEach((hook) => hook(game, 'regrouped'));
}
