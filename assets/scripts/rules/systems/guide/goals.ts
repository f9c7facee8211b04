// The one thing most worth doing next, from the first tap to the end of the road.
import { FEATURE_IDS, FEATURES, type FeatureId } from '../../../data/features';
import {
  LESSONS,
  SPARE_GOLD_PERCENT,
  UNUSED_IN,
  WORTHWHILE_REBIRTH,
  type LessonId,
  type UnusedIn,
  type Venue,
} from '../../../data/guide/lessons';
import { HEROES, type HeroId } from '../../../data/heroes';
import type { QuestId } from '../../../data/story/quests';
import { STAGES } from '../../../data/tuning';
import type { GoalId } from '../../../data/wilds/goals';
import { hasWork, isOpen, LAST_STAGE, percentOf, type Game, type GameState } from '../../core';
import { awaitedCompanions, countOf } from '../../party';
import { currentGoal, nextStep, refinableCores } from '../base';
import { bestBoss, coreNeed, coreShortfall, ticketsHeld } from '../daily';
import { incenseCost, levelCap, meritOnRebirth } from '../realms';
import { mainQuest } from '../story';
import { lowestLevel } from '../training';
import { currentLesson, isLessonDone, lessonCount } from './lessons';

type Milestone =
  | { kind: 'feature'; feature: FeatureId; stage: number }
  | { kind: 'companion'; heroId: HeroId; stage: number }
  | { kind: 'boss' | 'regain'; stage: number };

type Subject =
  | Milestone
  | { kind: 'lesson'; lesson: LessonId }
  | { kind: 'rebirth'; merit: number }
  | { kind: 'story'; quest: QuestId }
  | { kind: 'wilds'; step: GoalId }
  | { kind: 'unused'; feature: UnusedIn }
  | {
      kind:
        'breakthrough' | 'refine' | 'collect' | 'holding' | 'boon' | 'cores' | 'pills' | 'incense' | 'base' | 'feats';
    };

export type Goal = Subject & { venue: Venue; progress?: { count: number; of: number } };

type Finder = (game: Readonly<Game>) => Goal | undefined;

const lessonOrErrand: Finder = (game) => {
  const id = currentLesson(game);
  if (!id) return undefined;
  const { venue, target } = LESSONS[id];
  return { kind: 'lesson', lesson: id, venue, progress: { count: lessonCount(game.state, id), of: target } };
};

/** An errand waits for a wall, unless it is done. */
const lesson: Finder = (game) => {
  const id = currentLesson(game);
  return id && (!LESSONS[id].isErrand || isLessonDone(game.state, id)) ? lessonOrErrand(game) : undefined;
};

const holding: Finder = ({ state }) => (state.road.holding ? { kind: 'holding', venue: 'hold' } : undefined);

function unused(features: readonly UnusedIn[]): Finder {
  return (game) => {
    const feature = features.find((id) => hasWork(game, id));
    return feature && { kind: 'unused', feature, venue: feature };
  };
}

const [prizes, kept] = [unused(UNUSED_IN.prizes), unused(UNUSED_IN.kept)];

const baseCores: Finder = ({ state }) => {
  if (!coreShortfall(state)?.atBase) return undefined;
  return { kind: refinableCores(state) ? 'refine' : 'collect', venue: 'wilds' };
};

const breakthrough: Finder = (game) =>
  hasWork(game, 'realms') ? { kind: 'breakthrough', venue: 'realms' } : undefined;

const boon: Finder = (game) => (hasWork(game, 'rebirth') ? { kind: 'boon', venue: 'rebirth' } : undefined);

const rebirth: Finder = ({ state }) => {
  const merit = isOpen(state, 'rebirth') ? meritOnRebirth(state) : 0;
  const least = Math.max(WORTHWHILE_REBIRTH.merit, percentOf(state.realm.meritEarned, WORTHWHILE_REBIRTH.percent));
  return merit >= least ? { kind: 'rebirth', merit, venue: 'rebirth' } : undefined;
};

/** What the next breakthrough still lacks. */
const materials: Finder = ({ state }) => {
  const need = coreNeed(state);
  if (!need || !isOpen(state, 'sweep')) return undefined;
  const count = countOf(state, need.item);
  if (count < need.count) return { kind: 'cores', venue: 'sweep', progress: { count, of: need.count } };
  return isOpen(state, 'shrine') ? { kind: 'pills', venue: 'shrine' } : undefined;
};

const materialsInReach: Finder = (game) => {
  const goal = materials(game);
  return goal?.kind === 'cores' && ticketsHeld(game.state) > 0 ? goal : undefined;
};

/** At the cap, training takes no more gold. */
const incense: Finder = ({ state }) =>
  isOpen(state, 'realms') && incenseCost(state) <= percentOf(state.gold, SPARE_GOLD_PERCENT)
    ? { kind: 'incense', venue: 'realms' }
    : undefined;

const story: Finder = ({ state }) => {
  const quest = isOpen(state, 'story') ? mainQuest(state.story) : undefined;
  return quest && { kind: 'story', quest, venue: 'story' };
};

/** The wilds lead until a beast is at work, then the base until it is finished, then the wilds again. */
const home: Finder = ({ state }) => {
  if (!isOpen(state, 'wilds')) return undefined;
  if (state.base.workers.length > 0 && nextStep(state).kind !== 'done') return { kind: 'base', venue: 'wilds' };
  const step = currentGoal(state);
  return step && { kind: 'wilds', step, venue: 'wilds' };
};

function towards({ road }: GameState, subject: Milestone): Goal {
  return { ...subject, venue: 'train', progress: { count: road.reached, of: subject.stage } };
}

/** The nearest stage that brings something. */
function onTheRoad(state: GameState): Goal {
  const { highestStage, reached } = state.road;
  if (reached < highestStage) return towards(state, { kind: 'regain', stage: highestStage });
  if (highestStage === LAST_STAGE) return { kind: 'feats', venue: 'achievements' };
  const ahead: Milestone[] = [
    ...FEATURE_IDS.map((feature) => ({ kind: 'feature' as const, feature, stage: FEATURES[feature].opensAtStage })),
    ...awaitedCompanions(state).map((heroId) => ({
      kind: 'companion' as const,
      heroId,
      stage: HEROES[heroId].joinsAtStage ?? 0,
    })),
    { kind: 'boss', stage: bestBoss(state) + STAGES.perChapter },
  ];
  return towards(
    state,
    ahead
      .filter(({ stage }) => stage > highestStage)
      .reduce((nearest, each) => (each.stage < nearest.stage ? each : nearest)),
  );
}

const ALWAYS = [lesson, breakthrough, baseCores, boon];

/** By how the road is going: the first that finds a goal wins. */
const FINDERS: Record<'moving' | 'walled' | 'capped', readonly Finder[]> = {
  moving: [...ALWAYS, holding],
  walled: [...ALWAYS, rebirth, prizes, kept, lessonOrErrand, story, home],
  capped: [...ALWAYS, materialsInReach, rebirth, prizes, incense, lessonOrErrand, story, home, kept, materials],
};

function going(state: GameState): keyof typeof FINDERS {
  if (!state.road.wall && state.road.reached < LAST_STAGE) return 'moving';
  return lowestLevel(state.party) < levelCap(state) ? 'walled' : 'capped';
}

export function nextGoal(game: Readonly<Game>): Goal {
  const { state } = game;
  return (
    FINDERS[going(state)].reduce<Goal | undefined>((goal, find) => goal ?? find(game), undefined) ?? onTheRoad(state)
  );
}
