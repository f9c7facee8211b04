import { DataTable } from '../../../data/DataTable';
import { HERO_IDS, LEADER, RARITY_IDS, type HeroId, type RarityId } from '../../../data/heroes';
import type { Stack } from '../../../data/items';
import { RECRUIT, RECRUIT_TOKEN, REPEATS } from '../../../data/recruit';
import { drawFrom, drawWeighted, unlessOpen, type Game, type GameState, type Refusal } from '../../core';
import { addItem, admit, findHero, lackingItems, takeItems } from '../../party';
import { droughtAfter, oddsIn } from './odds';
import { starProgress, type StarProgress } from './stars';

/** Who answered one draw, and what came of it. */
export type Arrival = { heroId: HeroId } & (
  { kind: 'new' } | { kind: 'repeat'; progress: StarProgress } | { kind: 'refund'; percent: number }
);

/** Those who join along the road can be drawn only once they have. */
function poolOf(state: GameState, rarity: RarityId): HeroId[] {
  return HERO_IDS.filter((id) => {
    const hero = DataTable.heroes[id];
    return (
      id !== LEADER && hero.rarity === rarity && (hero.joinsAtStage === undefined || findHero(state, id) !== undefined)
    );
  });
}

export function freeDrawsLeft({ totals }: GameState): number {
  return Math.max(RECRUIT.freeDraws - totals.recruited, 0);
}

export function tokensFor(state: GameState, draws: number): number {
  return Math.max(draws - freeDrawsLeft(state), 0);
}

function costOf(state: GameState, draws: number): Stack[] {
  const count = tokensFor(state, draws);
  return count === 0 ? [] : [{ item: RECRUIT_TOKEN, count }];
}

function recruitRefusal(state: GameState, draws: number): Refusal | undefined {
  if (!RECRUIT.batches.some((batch) => batch === draws)) return { reason: 'no_such_batch' };
  return unlessOpen(state, 'recruit') ?? lackingItems(state, costOf(state, draws));
}

export function hasDraw(state: GameState): boolean {
  return !recruitRefusal(state, 1);
}

export function recruit(game: Game, draws: number): Refusal | undefined {
  const { state } = game;
  const refusal = recruitRefusal(state, draws);
  if (refusal) return refusal;

  const arrivals = Array.from({ length: draws }, () => {
    takeItems(game, costOf(state, 1));
    state.totals.recruited += 1;
    return receive(game, drawHero(game));
  });
  game.emit?.({ type: 'Recruited', arrivals });
}

function drawHero(game: Game): HeroId {
  const { state } = game;
  const odds = oddsIn(state.recruit);
  const rarity = drawWeighted(game, 'recruit', RARITY_IDS, (id) => odds[id]);
  Object.assign(state.recruit, droughtAfter(state.recruit, rarity));
  const pool = poolOf(state, rarity);
  return drawFrom(game, 'recruit', pool);
}

function receive(game: Game, heroId: HeroId): Arrival {
  const { state } = game;
  if (!findHero(state, heroId)) {
    admit(game, heroId);
    return { heroId, kind: 'new' };
  }
  if (starProgress(state, heroId).next) {
    state.recruit.repeats[heroId] = (state.recruit.repeats[heroId] ?? 0) + 1;
    return { heroId, kind: 'repeat', progress: starProgress(state, heroId) };
  }
  const percent = REPEATS[DataTable.heroes[heroId].rarity].refundPercent;
  const owed = state.recruit.refundPercent + percent;
  state.recruit.refundPercent = owed % 100;
  if (owed >= 100) addItem(game, { item: RECRUIT_TOKEN, count: 1 });
  return { heroId, kind: 'refund', percent };
}
