import * as v from 'valibot';
import { BOUT_KINDS, USUAL_RULES } from '../../../data/fightRules';
import { HERO_IDS } from '../../../data/heroes';
import { fightRecordSchema } from '../../combat';
import {
  LAST_STAGE,
  LOSS_CAUSES,
  stageAt,
  stageOrNone,
  time,
  whole,
  type GameState,
  type Part,
  type Road,
} from '../../core';
import { lineupOver, lineupRefusal, PLAIN_LIFE, type StageFight } from '../../party';
import { stageEncounter } from './encounters';
import { newStageFight } from './fight';

const stage = v.pipe(whole, v.minValue(1), v.maxValue(LAST_STAGE));

function newRoad(): Road {
  return { stage: 1, highestStage: 0, reached: 0, winsAtHighest: 0, holding: false, wall: null, bossesBeatenAt: [] };
}

export const roadPart: Part<Road> = {
  schema: v.object({
    stage,
    highestStage: stageOrNone,
    reached: stageOrNone,
    winsAtHighest: whole,
    holding: v.boolean(),
    wall: v.nullable(v.object({ cause: v.picklist(LOSS_CAUSES), farmStage: stage, retryAt: time })),
    bossesBeatenAt: v.array(time),
  }),
  fresh: newRoad,
};

function fitsItsSides({ party, fight }: GameState): boolean {
  const minions = fight.enemies.length - (fight.bout ? 1 : stageAt(fight.stage).packSize);
  return fight.heroes.length === party.length && minions >= 0 && minions <= USUAL_RULES.mostMinions;
}

/** A fight or a march that lies in the future would never end. */
function isUnderWay({ fight, now }: GameState): boolean {
  return Math.max(fight.startedAt, fight.endedAt ?? 0) <= now;
}

function canRecall(state: GameState): boolean {
  const { resting } = state.fight;
  return !resting || !lineupRefusal(state, lineupOver(state, resting));
}

const bout = v.object({ kind: v.picklist(BOUT_KINDS), index: whole });

export const fightPart: Part<StageFight> = {
  schema: v.object({
    stage,
    bout: v.optional(v.nullable(bout), null),
    ...fightRecordSchema.entries,
    endedAt: v.nullable(time),
    sequel: v.optional(bout),
    resting: v.optional(v.array(v.picklist(HERO_IDS))),
  }),
  // A hero's HP depends on every other part, so `newGame` brings the heroes in.
  fresh: () => newStageFight([], stageEncounter(newRoad(), PLAIN_LIFE, 1), 1, 0),
  fits: (state) => fitsItsSides(state) && isUnderWay(state) && canRecall(state),
};
