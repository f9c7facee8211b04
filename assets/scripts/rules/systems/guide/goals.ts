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
import { AID_IDS } from '../../../data/realms';
import type { ActId } from '../../../data/story/acts';
import type { QuestId } from '../../../data/story/quests';
import { STAGES } from '../../../data/tuning';
import type { VowId } from '../../../data/vows';
import type { GoalId } from '../../../data/wilds/goals';
import { hasWork, isOpen, LAST_STAGE, percentOf, SCRIPTURE_STAGE, type Game, type GameState } from '../../core';
import { awaitedCompanions } from '../../party';
import { currentGoal, nextStep } from '../base';
import { bestBoss } from '../daily';
import { isHintDue } from '../hint';
import { incomeOver } from '../income';
import { aidRefusal, incenseCost, isReadyToBreakThrough, keptLevel, meritOnRebirth, rebirthRefusal } from '../realms';
import { isRoundDue } from '../round';
import { mainQuest, waitingAct } from '../story';
import { retrainingCost } from '../training';
import { currentVow } from '../vows';
import { currentLesson, isLessonDone, lessonCount } from './lessons';

type Milestone =
  | { kind: 'feature'; feature: FeatureId; stage: number }
  | { kind: 'companion'; heroId: HeroId; stage: number }
  | { kind: 'vow'; vow: VowId; stage: number }
  | { kind: 'boss' | 'regain'; stage: number };

type Subject =
  | Milestone
  | { kind: 'lesson'; lesson: LessonId }
  | { kind: 'rebirth'; merit: number }
  | { kind: 'story'; quest: QuestId }
  | { kind: 'act'; act: ActId }
  | { kind: 'wilds'; step: GoalId }
  | { kind: 'unused'; feature: UnusedIn }
  | {
      kind:
        | 'breakthrough'
        | 'refine'
        | 'holding'
        | 'boon'
        | 'round'
        | 'hint'
        | 'relic'
        | 'pills'
        | 'incense'
        | 'base'
        | 'feats';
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

const kept: Finder = (game) => {
  const feature = UNUSED_IN.find((id) => hasWork(game, id));
  return feature && { kind: 'unused', feature, venue: feature };
};

const ROUND: Goal = { kind: 'round', venue: 'round' };

const round: Finder = ({ state }) => (isRoundDue(state) ? ROUND : undefined);

const hint: Finder = ({ state }) => (isHintDue(state) ? { kind: 'hint', venue: 'wall' } : undefined);

const breakthrough: Finder = (game) =>
  isOpen(game.state, 'realms') && isReadyToBreakThrough(game) ? { kind: 'breakthrough', venue: 'realms' } : undefined;

/** Before gold is spent past the knee, which each aid makes cheaper. */
const aid: Finder = ({ state }) => {
  const id = isOpen(state, 'realms') ? AID_IDS.find((each) => !aidRefusal(state, each)) : undefined;
  if (id === 'cores' && isOpen(state, 'daily')) return ROUND;
  return id && { kind: id === 'cores' ? 'refine' : 'pills', venue: 'realms' };
};

function hasStopped({ road }: GameState): boolean {
  return road.wall !== null || road.reached === LAST_STAGE;
}

/** It pays well, and what it takes away is soon earned again: which is so just after a breakthrough. */
export function isTimeForRebirth(game: Readonly<Game>): boolean {
  const { state } = game;
  const { merit, percent, overdue } = WORTHWHILE_REBIRTH;
  if (rebirthRefusal(state) || !hasStopped(state) || currentVow(state)) return false;
  const [gain, earned] = [meritOnRebirth(state), state.realm.meritEarned];
  if (gain < Math.max(merit, percentOf(earned, percent))) return false;
  const isOverdue = earned > 0 && gain >= percentOf(earned, overdue.percent);
  const { lostIncomeMinutes } = isOverdue ? overdue : WORTHWHILE_REBIRTH;
  const { reached } = state.road;
  // On the road east, the same share of the training takes ever longer to earn again.
  const further = Math.max(reached / SCRIPTURE_STAGE, 1);
  const lost = state.gold + retrainingCost(game, keptLevel(game));
  return reached === LAST_STAGE || lost <= incomeOver(game, lostIncomeMinutes * further * further * further);
}

const rebirth: Finder = (game) =>
  isTimeForRebirth(game) ? { kind: 'rebirth', merit: meritOnRebirth(game.state), venue: 'rebirth' } : undefined;

const relic: Finder = (game) => (hasWork(game, 'relics') ? { kind: 'relic', venue: 'relics' } : undefined);

const boon: Finder = (game) => (hasWork(game, 'rebirth') ? { kind: 'boon', venue: 'rebirth' } : undefined);

const incense: Finder = ({ state }) =>
  isOpen(state, 'realms') && incenseCost(state) <= percentOf(state.gold, SPARE_GOLD_PERCENT)
    ? { kind: 'incense', venue: 'realms' }
    : undefined;

const story: Finder = ({ state }) => {
  const quest = isOpen(state, 'story') ? mainQuest(state) : undefined;
  return quest && { kind: 'story', quest, venue: 'story' };
};

const newAct: Finder = ({ state }) => {
  const act = waitingAct(state);
  return act && { kind: 'act', act, venue: 'story' };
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
  const vow = currentVow(state);
  if (vow) return towards(state, { kind: 'vow', vow: vow.id, stage: vow.goal });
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

/** A breakthrough goes before the aids, and a rebirth before the relics, since it ends them. */
const ALWAYS = [lesson, breakthrough, aid, boon, rebirth, relic];

/** By how the road is going: the first that finds a goal wins. */
const FINDERS: Record<'moving' | 'stopped', readonly Finder[]> = {
  moving: [...ALWAYS, holding, newAct],
  stopped: [...ALWAYS, round, kept, hint, incense, lessonOrErrand, newAct, story, home],
};

export function nextGoal(game: Readonly<Game>): Goal {
  const finders = FINDERS[hasStopped(game.state) ? 'stopped' : 'moving'];
  return finders.reduce<Goal | undefined>((goal, find) => goal ?? find(game), undefined) ?? onTheRoad(game.state);
}
