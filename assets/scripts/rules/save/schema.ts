import * as v from 'valibot';
import { STATUS_IDS, STRATEGY_IDS } from '../../data/effects';
import { HERO_IDS } from '../../data/heroes';
import { BATTLE, TRAINING } from '../../data/tuning';
import { LAST_STAGE, stageAt } from '../road/stages';
import { LOSS_CAUSES, type GameState } from '../state';

export const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const stage = v.pipe(whole, v.minValue(1), v.maxValue(LAST_STAGE));
const stageOrNone = v.pipe(whole, v.maxValue(LAST_STAGE));

const hero = v.object({
  id: v.picklist(HERO_IDS),
  level: v.pipe(whole, v.minValue(1), v.maxValue(TRAINING.levelCap)),
  strategy: v.picklist(STRATEGY_IDS),
  skillAt: whole,
});

const body = {
  hp: whole,
  shield: whole,
  strikeAt: whole,
  statuses: v.array(v.object({ id: v.picklist(STATUS_IDS), percent: whole, endsAt: whole })),
};

const totals = { wins: whole, losses: whole, kills: whole, battleGold: whole, passiveGold: whole };

const fields = v.object({
  now: whole,
  random: v.object({ combat: whole }),
  gold: whole,
  goldHundredths: whole,
  party: v.pipe(v.array(hero), v.maxLength(BATTLE.partySize)),
  bench: v.array(hero),
  road: v.object({
    stage,
    highestStage: stageOrNone,
    holding: v.boolean(),
    wall: v.nullable(v.object({ cause: v.picklist(LOSS_CAUSES), farmStage: stage, retryAt: whole })),
    bossesBeatenAt: v.array(whole),
  }),
  fight: v.object({
    stage,
    startedAt: whole,
    heroes: v.array(v.object(body)),
    enemies: v.array(v.object({ ...body, skillAt: whole })),
    wipedAt: v.nullable(whole),
    endedAt: v.nullable(whole),
  }),
  presence: v.variant('kind', [
    v.object({ kind: v.literal('sitting'), startedAt: whole, incomeAt: whole }),
    v.object({
      kind: v.literal('absence'),
      awayMs: whole,
      highestStage: stageOrNone,
      heroBonusPercent: whole,
      totals: v.object(totals),
    }),
  ]),
  awayReport: v.nullable(v.object({ ...totals, awayMs: whole, fromStage: stageOrNone, toStage: stageOrNone })),
  totals: v.object(totals),
});

export const stateSchema: v.GenericSchema<GameState> = v.pipe(
  fields,
  v.check(
    ({ party, fight }) =>
      fight.heroes.length === party.length && fight.enemies.length === stageAt(fight.stage).packSize,
  ),
);
