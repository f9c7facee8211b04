// What a beast is worth at each boss, tried in the casual bot's own game, beside its one-tap party, as it gets there.
import { TRAIT_IDS, TRAITS, type Nature } from '../../assets/scripts/data/beasts/traits';
import { FEATURES } from '../../assets/scripts/data/features';
import { HOUR_MS, STAGES } from '../../assets/scripts/data/tuning';
import { SPECIES_IDS } from '../../assets/scripts/data/wilds/species';
import { newGame, type Game } from '../../assets/scripts/rules';
import { enlistBeast } from '../../assets/scripts/rules/combat';
import { SCRIPTURE_STAGE } from '../../assets/scripts/rules/core';
import { roadBeastOf, strongestBeast } from '../../assets/scripts/rules/party';
import { strongestParty } from '../../assets/scripts/rules/systems/recruit';
import { runBot } from '../bots';
import { teamOf } from '../bots/expert';
import { levelsToSpare, type Effort } from '../bots/relicWorth';
import { levelNeeded } from '../bots/tactics';
import { provingAt } from './teams';

const HEAT: Effort = { steps: 14, trials: 3 };
/** The best of many noisy readings flatters itself, so it is read again, with more trials. */
const CAREFUL: Effort = { steps: 20, trials: 10 };
/** So many of the best species meet again, with each two of so many of the best traits. */
const FINALISTS = { species: 3, traits: 4 };
/** Traits are tried on a species whose skill is a plain blow. */
const PLAIN_SPECIES = 'rake_boar';
const ORDINARY_TRIALS = 21;

const ROAD_TRAIT_IDS = TRAIT_IDS.filter((id) => TRAITS[id].where === 'road');

/** In the levels that a beast saves the party, against having none. */
export interface BeastStudy {
  stage: number;
  best: Nature;
  bestLevels: number;
  oneTapLevels: number;
  /** Of the one-tap beast, at the stage before the boss. */
  ordinaryLevels: number;
}

function ranked<Entry>(entries: readonly Entry[], score: (entry: Entry) => number): Entry[] {
  return entries
    .map((entry) => ({ entry, score: score(entry) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}

function bestNature(spare: (nature: Nature) => number): Nature {
  const species = ranked(SPECIES_IDS, (id) => spare({ species: id, traits: [] })).slice(0, FINALISTS.species);
  const traits = ranked(ROAD_TRAIT_IDS, (id) => spare({ species: PLAIN_SPECIES, traits: [id] })).slice(
    0,
    FINALISTS.traits,
  );
  const pairs = traits.flatMap((first, at) => traits.slice(at + 1).map((second) => [first, second].sort()));
  const finalists = species.flatMap((id) => pairs.map((pair) => ({ species: id, traits: pair })));
  return ranked(finalists, spare)[0];
}

function studyBeastsAt(game: Game, stage: number): BeastStudy {
  const alone = { ...teamOf(game.state, strongestParty(game.state)), beast: null };
  const oneTap = strongestBeast(game);
  const proving = provingAt(game, stage);
  const level = levelNeeded(proving, alone, game.state.party[0].level);
  const matchup = proving(alone, level);
  const spare = (nature: Nature | undefined, effort: Effort): number =>
    levelsToSpare({ ...matchup, beast: nature && enlistBeast(nature, matchup.heroes) }, effort);
  const best = bestNature((nature) => spare(nature, HEAT));
  const withNone = spare(undefined, CAREFUL);
  const needed = (beast: number | null): number =>
    levelNeeded(provingAt(game, stage - 1), { ...alone, beast }, level, ORDINARY_TRIALS);
  return {
    stage,
    best,
    bestLevels: spare(best, CAREFUL) - withNone,
    oneTapLevels: spare(roadBeastOf(game, oneTap), CAREFUL) - withNone,
    ordinaryLevels: needed(null) - needed(oneTap),
  };
}

/** Every boss whose chapter begins once a beast can be taken along. */
export function studyBeasts(): BeastStudy[] {
  const game = newGame(1);
  const studies: BeastStudy[] = [];
  for (let stage = STAGES.perChapter; stage <= SCRIPTURE_STAGE; stage += STAGES.perChapter) {
    const before = stage - STAGES.perChapter;
    while (game.state.road.highestStage < before) runBot(game, 'casual', HOUR_MS);
    if (before >= FEATURES.road_beast.opensAtStage) studies.push(studyBeastsAt(game, stage));
  }
  return studies;
}
