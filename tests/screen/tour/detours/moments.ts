import { RECRUIT } from '../../../../assets/scripts/data/recruit';
import { STAGES } from '../../../../assets/scripts/data/tuning';
import type { Game } from '../../../../assets/scripts/rules';
import { placeAtStage } from '../../../../assets/scripts/rules/engine/game';
import type { Detour, Tourist } from '../Tourist';

const STRONG_LEVEL = 90;

function strengthen({ state }: Game) {
  for (const hero of state.party) hero.level = STRONG_LEVEL;
}

function beforeFirstBoss(game: Game) {
  const { state } = game;
  strengthen(game);
  Object.assign(state.road, { stage: STAGES.perChapter, highestStage: STAGES.perChapter - 1, wall: null });
  placeAtStage(state, STAGES.perChapter);
}

function beforeFirstRank(game: Game) {
  strengthen(game);
  game.state.realm.rank = 0;
}

/** The next draw is sure to bring a legend, and one who is not in the party has never been met. */
function beforeLegend({ state }: Game) {
  state.bench = [];
  state.recruit.sinceLegend = RECRUIT.legendWithin - 1;
}

/** It throws if the moment never comes, so none goes unread. */
function waitFor(seal: string) {
  return ({ visitor }: Tourist) =>
    visitor.watchUntil(() => visitor.shows('Moment') && visitor.frameName('Moment/Seal') === seal, 20_000);
}

export const MOMENT_DETOURS: Detour[] = [
  [beforeFirstBoss, [waitFor('seal_boss'), 'Moment/Away']],
  [beforeFirstRank, ['InnTab realms BreakThrough', waitFor('seal_breakthrough'), 'Moment/Away']],
  [beforeLegend, ['InnTab recruit Draw1', waitFor('seal_legend'), 'Moment/Away']],
];
