// The one thing most worth doing next, from the first tap to the end of the road.
import { FEATURE_IDS, FEATURES, type FeatureId } from '../../data/features';
import {
  LESSONS,
  SPARE_GOLD_PERCENT,
  UNUSED_IN,
  WORTHWHILE_REBIRTH,
  type LessonId,
  type UnusedIn,
  type Venue,
} from '../../data/guide/lessons';
import { HEROES, type HeroId } from '../../data/heroes';
import type { QuestId } from '../../data/story/quests';
import { STAGES } from '../../data/tuning';
import type { GoalId } from '../../data/wilds/goals';
import { hasWork } from '../attention';
import { nextStep } from '../base/nextStep';
import { refinableCores } from '../base/production';
import { bestBoss, coreNeed, coreShortfall } from '../daily/cores';
import { ticketsHeld } from '../daily/tickets';
import { isOpen } from '../features';
import { awaitedCompanions } from '../heroes/party';
import { lowestLevel } from '../heroes/training';
import { countOf } from '../items/warehouse';
import { percentOf } from '../percent';
import { incenseCost, levelCap } from '../realms/ranks';
import { meritOnRebirth } from '../realms/rebirth';
import { LAST_STAGE } from '../road/stages';
import type { GameState } from '../state';
import { mainQuest } from '../story/quests';
import { currentGoal } from '../wilds/goals';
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

type Finder = (state: GameState) => Goal | undefined;

const lessonOrErrand: Finder = (state) => {
  const id = currentLesson(state);
  if (!id) return undefined;
  const { venue, target } = LESSONS[id];
  return { kind: 'lesson', lesson: id, venue, progress: { count: lessonCount(state, id), of: target } };
};

/** An errand waits for a wall, unless it is done. */
const lesson: Finder = (state) => {
  const id = currentLesson(state);
  return id && (!LESSONS[id].isErrand || isLessonDone(state, id)) ? lessonOrErrand(state) : undefined;
};

const holding: Finder = ({ road }) => (road.holding ? { kind: 'holding', venue: 'hold' } : undefined);

function unused(features: readonly UnusedIn[]): Finder {
  return (state) => {
    const feature = features.find((id) => hasWork(state, id));
    return feature && { kind: 'unused', feature, venue: feature };
  };
}

const [prizes, kept] = [unused(UNUSED_IN.prizes), unused(UNUSED_IN.kept)];

const baseCores: Finder = (state) => {
  if (!coreShortfall(state)?.atBase) return undefined;
  return { kind: refinableCores(state) ? 'refine' : 'collect', venue: 'wilds' };
};

const breakthrough: Finder = (state) =>
  hasWork(state, 'realms') ? { kind: 'breakthrough', venue: 'realms' } : undefined;

const boon: Finder = (state) => (hasWork(state, 'rebirth') ? { kind: 'boon', venue: 'rebirth' } : undefined);

const rebirth: Finder = (state) => {
  const merit = isOpen(state, 'rebirth') ? meritOnRebirth(state) : 0;
  const least = Math.max(WORTHWHILE_REBIRTH.merit, percentOf(state.realm.meritEarned, WORTHWHILE_REBIRTH.percent));
  return merit >= least ? { kind: 'rebirth', merit, venue: 'rebirth' } : undefined;
};

/** What the next breakthrough still lacks. */
const materials: Finder = (state) => {
  const need = coreNeed(state);
  if (!need || !isOpen(state, 'sweep')) return undefined;
  const count = countOf(state, need.item);
  if (count < need.count) return { kind: 'cores', venue: 'sweep', progress: { count, of: need.count } };
  return isOpen(state, 'shrine') ? { kind: 'pills', venue: 'shrine' } : undefined;
};

const materialsInReach: Finder = (state) => {
  const goal = materials(state);
  return goal?.kind === 'cores' && ticketsHeld(state) > 0 ? goal : undefined;
};

/** At the cap, training takes no more gold. */
const incense: Finder = (state) =>
  isOpen(state, 'realms') && incenseCost(state) <= percentOf(state.gold, SPARE_GOLD_PERCENT)
    ? { kind: 'incense', venue: 'realms' }
    : undefined;

const story: Finder = (state) => {
  const quest = isOpen(state, 'story') ? mainQuest(state.story) : undefined;
  return quest && { kind: 'story', quest, venue: 'story' };
};

/** The wilds lead until a beast is at work, then the base until it is finished, then the wilds again. */
const home: Finder = (state) => {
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

export function nextGoal(state: GameState): Goal {
  return (
    FINDERS[going(state)].reduce<Goal | undefined>((goal, find) => goal ?? find(state), undefined) ?? onTheRoad(state)
  );
}
