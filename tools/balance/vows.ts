// Whether the expert can keep every vow, how long each tier takes it when first open, and what they are all worth.
import { DAY_MS, STAGES } from '../../assets/scripts/data/tuning';
import { ALL_VOW_TIERS, tierRow, VOW_IDS, VOW_TIERS, type VowTier } from '../../assets/scripts/data/vows';
import { copyGame, dispatch, newGame, type Game } from '../../assets/scripts/rules';
import { kneeOf } from '../../assets/scripts/rules/systems/training';
import { tiersKept } from '../../assets/scripts/rules/systems/vows';
import { runBot, VISIT_EVERY_MS } from '../bots';
import { teamOf } from '../bots/expert';
import { levelNeeded } from '../bots/tactics';
import { VISIT_MS } from '../bots/ventures';
import { mean } from './statistics';
import { provingAt } from './teams';

/** A tier that takes longer than this when first open is too hard. */
const MOST_MS = 4 * DAY_MS;
const JOURNEY_MS = 90 * DAY_MS;
/** The rewards are weighed at so many of the last bosses, in so many trials of each level. */
const WEIGHING = { bosses: 12, trials: 21 };

interface Keeping extends VowTier {
  /** The best stage at the rebirth. */
  takenAtStage: number;
  /** From the rebirth. Nothing, if it was not kept in time. */
  ms: number | null;
}

export interface VowStudy {
  keepings: Keeping[];
  /** What all the rewards save at a boss, and add to the knee. */
  levelsWorth: number;
}

function toNextVisit(game: Game): void {
  runBot(game, 'expert', VISIT_EVERY_MS.expert - (game.state.now % VISIT_EVERY_MS.expert), Infinity, {
    neverReborn: true,
  });
}

/** With a player's commands alone. A tier before it that is not yet kept is played first. */
function keepVow(game: Game, vow: VowTier): Keeping {
  const { state } = game;
  const isKept = (tier: number): boolean => tiersKept(state, vow.id) >= tier;
  const failed = { ...vow, takenAtStage: state.road.highestStage, ms: null };
  if (!isKept(vow.tier - 1)) {
    if (keepVow(game, { id: vow.id, tier: vow.tier - 1 }).ms === null) return failed;
    toNextVisit(game);
  }
  const takenAtStage = state.road.highestStage;
  if (dispatch(game, { type: 'ChooseVow', vow: vow.id }) ?? dispatch(game, { type: 'Rebirth' })) return failed;
  const boundAt = state.now;
  while (state.vow && state.now - boundAt < MOST_MS) runBot(game, 'expert', VISIT_MS, Infinity, { neverReborn: true });
  return { ...vow, takenAtStage, ms: isKept(vow.tier) ? state.now - boundAt : null };
}

function levelsWorth({ state }: Game): number {
  const [none, all] = [0, VOW_TIERS].map((tiers) => {
    const kept = Object.fromEntries(VOW_IDS.map((id) => [id, tiers]));
    const game = copyGame({ ...state, vow: null, vows: { ...state.vows, kept } });
    const last = state.road.highestStage - (state.road.highestStage % STAGES.perChapter);
    const levels = Array.from({ length: WEIGHING.bosses }, (_, back) =>
      levelNeeded(provingAt(game, last - back * STAGES.perChapter), teamOf(state), kneeOf(game), WEIGHING.trials),
    );
    return mean(levels) - kneeOf(game);
  });
  return none - all;
}

/** One journey of the expert's. At the first visit at which a tier's stage is cleared, a copy of the game takes it. */
export function studyVows(): VowStudy {
  const game = newGame(1);
  const { state } = game;
  const keepings: Keeping[] = [];
  let waiting = ALL_VOW_TIERS;
  while (waiting.length > 0 && state.now < JOURNEY_MS) {
    runBot(game, 'expert', VISIT_EVERY_MS.expert);
    const opened = waiting.filter((vow) => tierRow(vow).opensAtStage <= state.road.highestStage);
    keepings.push(...opened.map((vow) => keepVow(copyGame(state), vow)));
    waiting = waiting.filter((vow) => !opened.includes(vow));
  }
  return { keepings, levelsWorth: levelsWorth(game) };
}
