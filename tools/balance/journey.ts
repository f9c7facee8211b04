// Watches a bot play from a new game, and notes when things happen.
import { FEATURE_IDS, type FeatureId } from '../../assets/scripts/data/features';
import { QUEST_IDS } from '../../assets/scripts/data/story/quests';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../assets/scripts/data/tuning';
import { newGame, type GameState } from '../../assets/scripts/rules';
import { isOpen, SCRIPTURE_STAGE, type Game } from '../../assets/scripts/rules/core';
import { incenseCost, isReadyToBreakThrough } from '../../assets/scripts/rules/systems/realms';
import { isDone } from '../../assets/scripts/rules/systems/story';
import { canTrain } from '../../assets/scripts/rules/systems/training';
import { runBot, type BotName, type Habits } from '../bots';
import { noteWall, type Wall } from './walls';

export interface Plan extends Habits {
  bot: BotName;
  seed: number;
  /** It stops at this best stage, or else after `mostMs`. */
  toStage?: number;
  mostMs: number;
  /** Every enemy's HP is multiplied by this. Stages are built once, so such a plan needs a process of its own. */
  enemyHpTimes?: number;
}

/** Each list holds times on the game's clock: the first is for stage 1, rank 1 and so on. */
export interface Journey {
  plan: Plan;
  endedAt: number;
  stagesAt: number[];
  ranksAt: number[];
  rebirthsAt: number[];
  /** Each time that it finished a quest, or met a species, a boss, a study or a building for the first time. */
  discoveriesAt: number[];
  firstsAt: Partial<Record<First, number>>;
  /** In the first ten minutes, the longest time with nothing to afford and no new stage. */
  longestLullMs: number;
  walls: Wall[];
  /** For each return: whether the bot then had the gold for a level. */
  returns: boolean[];
}

type First = FeatureId | 'upgrade' | 'companion';

export const OPENING_MS = 10 * MINUTE_MS;

function noteFirsts({ firstsAt }: Journey, state: GameState): void {
  for (const id of FEATURE_IDS) if (isOpen(state, id)) firstsAt[id] ??= state.now;
  if (state.totals.levelsTrained > 0) firstsAt.upgrade ??= state.now;
  if (state.party.length > 1) firstsAt.companion ??= state.now;
}

function noteCount(times: number[], count: number, now: number): void {
  while (times.length < count) times.push(now);
}

function discoveriesOf({ story, wilds, base }: GameState): number {
  const quests = QUEST_IDS.filter((id) => isDone(story, id)).length;
  const bosses = wilds.conquered.length + Object.keys(wilds.overthrown).length;
  return (
    quests + wilds.codex.length + bosses + base.techs.length + new Set(base.buildings.map(({ kind }) => kind)).size
  );
}

function gainsOf({ road, totals, realm }: GameState): number {
  return road.highestStage + totals.levelsTrained + realm.rank + realm.incense;
}

function canAfford(game: Game): boolean {
  const { state } = game;
  return (
    canTrain(game) || (isOpen(state, 'realms') && (isReadyToBreakThrough(game) || incenseCost(state) <= state.gold))
  );
}

/** It looks each second while the bot may be playing the first hours or has just made a gain, and else each minute. */
function untilNextLookMs({ now, presence }: GameState, gainedAt: number): number {
  const isLively = now < HOUR_MS || (presence.kind === 'sitting' && now - gainedAt < MINUTE_MS);
  const everyMs = isLively ? SECOND_MS : MINUTE_MS;
  return everyMs - (now % everyMs);
}

export function travel(plan: Plan, game = newGame(plan.seed)): Journey {
  const { state } = game;
  const journey: Journey = {
    plan,
    endedAt: 0,
    stagesAt: [],
    ranksAt: [],
    rebirthsAt: [],
    discoveriesAt: [],
    firstsAt: {},
    longestLullMs: 0,
    walls: [],
    returns: [],
  };
  let gainedAt = 0;
  let busyAt = 0;
  while (state.now < plan.mostMs && state.road.highestStage < (plan.toStage ?? SCRIPTURE_STAGE)) {
    const gains = gainsOf(state);
    const spanMs = untilNextLookMs(state, gainedAt);
    noteWall(journey.walls, game, spanMs);
    runBot(game, plan.bot, spanMs - 1, Infinity, plan);
    // The bot acts in the last millisecond: whatever is trained in it is no work of auto-train's.
    const [wasAway, trained] = [state.presence.kind === 'absence', state.totals.levelsTrained];
    runBot(game, plan.bot, 1, Infinity, plan);
    if (wasAway && state.presence.kind === 'sitting') journey.returns.push(state.totals.levelsTrained > trained);

    const { now, road, realm, totals } = state;
    if (gainsOf(state) > gains) gainedAt = now;
    if (now <= OPENING_MS) {
      journey.longestLullMs = Math.max(journey.longestLullMs, now - busyAt);
      if (gainedAt === now || canAfford(game)) busyAt = now;
    }
    noteCount(journey.stagesAt, road.highestStage, now);
    noteCount(journey.ranksAt, realm.rank, now);
    noteCount(journey.rebirthsAt, totals.rebirths, now);
    if (!wasAway) noteCount(journey.discoveriesAt, discoveriesOf(state), now);
    noteFirsts(journey, state);
  }
  return { ...journey, endedAt: state.now };
}
