// The rule of thumb: a relic is as good as the number of bosses ahead, or of heroes in the party, that it suits.
import { RELIC_RULES, RELICS, type RelicId } from '../../../data/relics';
import { STAGES } from '../../../data/tuning';
import { LAST_STAGE, listOf, type Game, type GameState } from '../../core';
import { stageEncounter } from '../road';
import { isAmong } from './sources';

/** The stages of the next bosses that no life has beaten, or else of the last ones on the road. */
export function bossesAhead({ road }: GameState): number[] {
  const { bossesAhead: count } = RELIC_RULES;
  const beaten = Math.floor(Math.min(road.highestStage, LAST_STAGE - count * STAGES.perChapter) / STAGES.perChapter);
  return listOf(count, (at) => (beaten + at + 1) * STAGES.perChapter);
}

/** The first that no life has beaten, or else the last. */
export function nextBoss({ road }: GameState): number {
  return Math.min((Math.floor(road.highestStage / STAGES.perChapter) + 1) * STAGES.perChapter, LAST_STAGE);
}

export function favourOf({ state, life }: Readonly<Game>, id: RelicId): number {
  const { suits } = RELICS[id];
  if (suits === 'anyone') return RELIC_RULES.favourOfAny;
  if ('heroes' in suits) {
    return state.party.filter((hero) => suits.heroes.some((bearers) => isAmong(state, hero.id, bearers))).length;
  }
  const isSuited = (stage: number): boolean =>
    stageEncounter(state.road, life, stage).bossRules.some((rule) => suits.rules.includes(rule));
  return bossesAhead(state).filter(isSuited).length;
}

/** The first of the most favoured, or with a `sign` of -1, of the least. */
function foremost(game: Readonly<Game>, ids: readonly RelicId[], sign: 1 | -1): RelicId | undefined {
  const favours = ids.map((id) => sign * favourOf(game, id));
  return ids[favours.indexOf(Math.max(...favours))];
}

export function leastFavoured(game: Readonly<Game>): RelicId | undefined {
  return foremost(game, game.state.relics.held, -1);
}

/** Nothing, if the one that it would replace is as good. */
export function recommendedRelic(game: Readonly<Game>, replacing?: RelicId): RelicId | undefined {
  const best = foremost(game, game.state.relics.offer, 1);
  return best && replacing && favourOf(game, best) <= favourOf(game, replacing) ? undefined : best;
}
