import * as v from 'valibot';
import { STATUS_IDS, STRATEGY_IDS } from '../../data/effects';
import { HERO_IDS } from '../../data/heroes';
import { BATTLE, SECOND_MS, TRAINING } from '../../data/tuning';
import { LAST_STAGE, stageAt } from '../road/stages';
import { LOSS_CAUSES, type GameState } from '../state';
import { totalsSince } from '../time/absence';

/** Some 30,000 years. Much later, adding a millisecond to a double would no longer move it. */
const LAST_TIME = 1e15;

/** Gold, HP and other sums, which may outgrow the whole numbers that a double holds exactly. */
const amount = v.pipe(v.number(), v.integer(), v.minValue(0));
export const whole = v.pipe(amount, v.safeInteger());
const time = v.pipe(whole, v.maxValue(LAST_TIME));
const stage = v.pipe(whole, v.minValue(1), v.maxValue(LAST_STAGE));
const stageOrNone = v.pipe(whole, v.maxValue(LAST_STAGE));

const hero = v.object({
  id: v.picklist(HERO_IDS),
  level: v.pipe(whole, v.minValue(1), v.maxValue(TRAINING.levelCap)),
  strategy: v.picklist(STRATEGY_IDS),
  skillAt: time,
});

const body = {
  hp: amount,
  shield: amount,
  strikeAt: time,
  statuses: v.array(v.object({ id: v.picklist(STATUS_IDS), percent: whole, endsAt: time })),
};

const totals = { wins: whole, losses: whole, kills: whole, battleGold: amount, passiveGold: amount };

const fields = v.object({
  now: time,
  random: v.object({ combat: whole }),
  gold: amount,
  goldHundredths: v.pipe(whole, v.maxValue(99)),
  party: v.pipe(v.array(hero), v.maxLength(BATTLE.partySize)),
  bench: v.array(hero),
  road: v.object({
    stage,
    highestStage: stageOrNone,
    holding: v.boolean(),
    wall: v.nullable(v.object({ cause: v.picklist(LOSS_CAUSES), farmStage: stage, retryAt: time })),
    bossesBeatenAt: v.array(time),
  }),
  fight: v.object({
    stage,
    startedAt: time,
    heroes: v.array(v.object(body)),
    enemies: v.array(v.object({ ...body, skillAt: time })),
    wipedAt: v.nullable(time),
    endedAt: v.nullable(time),
  }),
  presence: v.variant('kind', [
    v.object({ kind: v.literal('sitting'), startedAt: time, incomeAt: time }),
    v.object({
      kind: v.literal('absence'),
      awayMs: amount,
      highestStage: stageOrNone,
      heroBonusPercent: whole,
      totals: v.object(totals),
    }),
  ]),
  awayReport: v.nullable(v.object({ ...totals, awayMs: amount, fromStage: stageOrNone, toStage: stageOrNone })),
  totals: v.object(totals),
});

function fightFitsItsSides({ party, fight }: GameState): boolean {
  return fight.heroes.length === party.length && fight.enemies.length === stageAt(fight.stage).packSize;
}

/** A fight or a march that lies in the future would never end. */
function fightIsUnderWay({ fight, now }: GameState): boolean {
  return Math.max(fight.startedAt, fight.endedAt ?? 0) <= now;
}

/** Otherwise income would stop or turn negative, or the absence would report less than nothing. */
function presenceHasBegun({ presence, now, totals }: GameState): boolean {
  if (presence.kind === 'sitting') return presence.startedAt <= now && presence.incomeAt <= now + SECOND_MS;
  return Object.values(totalsSince(presence.totals, totals)).every((gained) => gained >= 0);
}

export const stateSchema: v.GenericSchema<GameState> = v.pipe(
  fields,
  v.forward(
    v.check((state) => fightFitsItsSides(state)),
    ['fight'],
  ),
  v.forward(
    v.check((state) => fightIsUnderWay(state)),
    ['fight'],
  ),
  v.forward(
    v.check((state) => presenceHasBegun(state)),
    ['presence'],
  ),
);
