// What a purchase really changes, found by making it in a copy of the game.
import type { BoonId } from '../../data/boons';
import { LEADER, type HeroId } from '../../data/heroes';
import type { ItemId } from '../../data/items';
import type { TalentId } from '../../data/talents';
import { SECOND_MS } from '../../data/tuning';
import { empowered, type Profile } from '../combat';
import type { Game } from '../core';
import { fits, profileOf, type HeroState } from '../party';
import { incomePerSecond } from '../systems/income';
import { heavyBlowPercent, hitsToFill } from '../systems/leader';
import { boonCost } from '../systems/realms';
import { earningsOf } from './earnings';
import { gameAfter, type Proposal } from './proposals';

/** In percent, for the whole party. Passives are not counted: what they are worth depends on the fight. */
export interface Change {
  /** Blows, critical and heavy ones, and damaging skills, against one foe. */
  damage: number;
  bossDamage: number;
  /** The damage that it takes to fell everyone, so defence counts. */
  hp: number;
  /** Income and battle gold together, while the player watches. */
  income: number;
  exp: number;
  drop: number;
}

type Measure = (hero: Profile, heroId: HeroId) => number;

/** The leader's mean strike, in plain ones. */
function withHeavyBlows(leader: Profile): number {
  return (hitsToFill(leader) + heavyBlowPercent(leader) / 100) / (hitsToFill(leader) + 1);
}

function damageOf(hero: Profile, heroId: HeroId): number {
  const { attack, attackSpeed, critChancePercent, critPercent, skill, skillBonusPercent } = hero;
  let blowsPerSecond = attackSpeed * (heroId === LEADER ? withHeavyBlows(hero) : 1);
  if (skill) {
    const percent = skill.do.reduce((sum, action) => sum + (action.kind === 'damage' ? action.attackPercent : 0), 0);
    blowsPerSecond += (empowered(percent, skillBonusPercent) / 100) * (SECOND_MS / skill.cooldownMs);
  }
  return attack * blowsPerSecond * (1 + (Math.min(critChancePercent, 100) / 100) * (critPercent / 100 - 1));
}

function percentMore(before: number, after: number): number {
  return before > 0 ? (100 * (after - before)) / before : 0;
}

type Party = Pick<Game, 'state'> & { heroes: readonly Profile[] };

function changeIn(before: Party, after: Party, measure: Measure): number {
  const total = ({ state, heroes }: Party): number =>
    heroes.reduce((sum, hero, slot) => sum + measure(hero, state.party[slot].id), 0);
  return percentMore(total(before), total(after));
}

/** At today's pace of fighting: a stronger party earns more too, but its damage has said so already. */
function incomeChange(before: Readonly<Game>, after: Readonly<Game>): number {
  const { gold, bounty } = after.bonuses;
  if (gold === before.bonuses.gold && bounty === before.bonuses.bounty) return 0;
  const { battle, watchedIncome } = earningsOf(before);
  const battleAfter = (battle * (100 + bounty)) / (100 + before.bonuses.bounty);
  return percentMore(battle + watchedIncome, battleAfter + incomePerSecond(after) / SECOND_MS);
}

function changeBetween(before: Readonly<Game>, after: Readonly<Game>): Change {
  const change = (measure: Measure): number => changeIn(before, after, measure);
  return {
    damage: change(damageOf),
    bossDamage: change((hero, heroId) => damageOf(hero, heroId) * (100 + hero.bonuses.bossDamage)),
    hp: change(({ maxHp, defence }) => maxHp * (100 + defence)),
    income: incomeChange(before, after),
    exp: percentMore(100 + before.bonuses.exp, 100 + after.bonuses.exp),
    drop: percentMore(100 + before.bonuses.drop, 100 + after.bonuses.drop),
  };
}

/** Nothing, if it would be refused. */
export function previewCommand(game: Readonly<Game>, proposal: Proposal): Change | undefined {
  const after = gameAfter(game, proposal);
  return after && changeBetween(game, after);
}

function withMerit(game: Readonly<Game>, more: number): Readonly<Game> {
  const { state } = game;
  return { ...game, state: { ...state, realm: { ...state.realm, meritEarned: state.realm.meritEarned + more } } };
}

/** Of the next level, whether or not it can be paid for. */
export function previewBoon(game: Readonly<Game>, boon: BoonId): Change | undefined {
  return previewCommand(withMerit(game, boonCost(game.state, boon)), { type: 'BuyBoon', boon });
}

/** Of so much more merit, spent with one tap. What is in hand already is no part of it. */
export function previewMerit(game: Readonly<Game>, merit: number): Change {
  const spent = (more: number): Readonly<Game> => gameAfter(withMerit(game, more), { type: 'SpendMerit' }) ?? game;
  return changeBetween(spent(0), spent(merit));
}

/** Of the next rank, even of one that is still locked. */
export function previewTalent(game: Readonly<Game>, talent: TalentId): Change {
  return changeBetween(game, gameAfter(game, { type: 'NextRank', talent }) ?? game);
}

export interface Fitting {
  heroId: HeroId;
  change: Change;
}

function worthOf({ bossDamage, hp, income }: Change): number {
  return bossDamage + hp + income;
}

/** A new one of these, on the hero in the party who would gain the most by it. Nothing, if none would. */
export function previewWare(game: Readonly<Game>, item: ItemId): Fitting | undefined {
  const wearers = game.state.party.filter(({ id }) => fits(id, item));
  return wearers.reduce<Fitting | undefined>((best, { id: heroId }) => {
    const change = previewCommand(game, { type: 'TryOn', item, heroId });
    return change && worthOf(change) > (best ? worthOf(best.change) : 0) ? { heroId, change } : best;
  }, undefined);
}

/** In the party's damage. It needs no copy, and so can follow the purse. */
export function previewTraining(game: Readonly<Game>, hero: HeroState, levels: number): number {
  const { state } = game;
  const trained = profileOf(game, { ...hero, level: hero.level + levels });
  const heroes = game.heroes.map((fighter, slot) => (state.party[slot].id === hero.id ? trained : fighter));
  return changeIn(game, { state, heroes }, damageOf);
}
