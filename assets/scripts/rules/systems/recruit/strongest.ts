// The one-tap party. It knows nothing of the foe, so a party that is chosen with thought does better.
import { DataTable } from '../../../data/DataTable';
import { LEADER, type HeroId } from '../../../data/heroes';
import { BATTLE } from '../../../data/tuning';
import { combineBonuses, type BonusTotals, type Game, type GameState, type Refusal } from '../../core';
import {
  arrange,
  fieldBeast,
  idsOf,
  isBarred,
  roadBeastOf,
  roleSources,
  sittingOut,
  standsAs,
  statsAt,
  strongestBeast,
} from '../../party';
import { starSources } from './stars';

/** One level for all, and no gear, because both belong to the places. */
const COMPARED_AT_LEVEL = 30;

/** Less what a row gives, or the choice would depend on where they stand now. */
function ownBonuses(state: GameState, heroId: HeroId): BonusTotals {
  return combineBonuses(roleSources({ party: [] }, heroId).concat(starSources(state, heroId)));
}

function ownDps(state: GameState, heroId: HeroId): number {
  const { attack } = ownBonuses(state, heroId);
  return statsAt(heroId, COMPARED_AT_LEVEL).attack * (100 + attack) * DataTable.heroes[heroId].attackSpeed;
}

function toughness(state: GameState, heroId: HeroId): number {
  const { hp, defence } = ownBonuses(state, heroId);
  return statsAt(heroId, COMPARED_AT_LEVEL).hp * (100 + hp) * (100 + DataTable.heroes[heroId].defence + defence);
}

/** The highest first. A tie goes by id, so that where they stood before decides nothing. */
function rankedBy(measure: (heroId: HeroId) => number, heroIds: readonly HeroId[]): HeroId[] {
  return heroIds
    .map((id) => ({ id, score: measure(id) }))
    .sort((a, b) => b.score - a.score || (a.id < b.id ? -1 : 1))
    .map(({ id }) => id);
}

/** Those who can fight together under the vow, and then the others. One who is barred can only keep a place. */
function lawfulFirst(state: GameState, ranked: readonly HeroId[]): HeroId[] {
  const fights = (before: readonly HeroId[], id: HeroId): boolean =>
    !sittingOut(state, [LEADER, ...before, id]).includes(id);
  const lawful = ranked.reduce<HeroId[]>((before, id) => (fights(before, id) ? before.concat(id) : before), []);
  const others = ranked.filter((id) => !lawful.includes(id));
  const last = others.filter((id) => isBarred(state, id) && !idsOf(state.party).includes(id));
  return lawful.concat(
    others.filter((id) => !last.includes(id)),
    last,
  );
}

/** All the companions but those `spared`, in the order in which they are wanted: one healer, then the hardest hitters. */
export function rankedCompanions(state: GameState, spared: readonly HeroId[] = []): HeroId[] {
  const joined = idsOf(state.party.concat(state.bench)).filter((id) => id !== LEADER && !spared.includes(id));
  const hitters = rankedBy((id) => ownDps(state, id), joined);
  const healer = hitters.filter((id) => DataTable.heroes[id].role === 'healer').slice(0, 1);
  return lawfulFirst(state, healer.concat(hitters.filter((id) => !healer.includes(id))));
}

/** The first of these, the toughest in front, and the leader, who hits hardest from behind. One who is in the right row keeps his place. */
export function inRows(state: GameState, companions: readonly HeroId[]): HeroId[] {
  const now = idsOf(state.party);
  const chosen = companions.slice(0, now.length - 1);
  const sitting = sittingOut(state, chosen.concat(LEADER)).filter((id) => id !== LEADER);
  const fighting = chosen.filter((id) => !sitting.includes(id));
  const ranked = rankedBy((id) => toughness(state, id), fighting).concat(sitting, LEADER);
  // An earlier place could let one who is to sit out fight in another's stead.
  if (sitting.length > 0) return ranked;

  const row = (from: number, to: number): HeroId[] => {
    const [wanted, standing] = [ranked.slice(from, to), now.slice(from, to)];
    const coming = wanted.filter((id) => !standing.includes(id));
    return standing.flatMap((id) => (wanted.includes(id) ? [id] : coming.splice(0, 1)));
  };
  return row(0, BATTLE.frontRow).concat(row(BATTLE.frontRow, now.length));
}

export function strongestParty(state: GameState): HeroId[] {
  return inRows(state, rankedCompanions(state));
}

export function isStrongestFielded(game: Readonly<Game>): boolean {
  return standsAs(game.state, strongestParty(game.state)) && (roadBeastOf(game)?.uid ?? null) === strongestBeast(game);
}

export function fieldStrongest(game: Game): Refusal | undefined {
  if (isStrongestFielded(game)) return { reason: 'already_strongest' };
  return arrange(game, strongestParty(game.state)) ?? fieldBeast(game, strongestBeast(game));
}
