import * as v from 'valibot';
import { STATUS_IDS, STRATEGY_IDS } from '../../data/effects';
import { HERO_IDS } from '../../data/heroes';
import { RANKS } from '../../data/realms';
import { BATTLE, SECOND_MS } from '../../data/tuning';
import { baseSchema } from '../base/state';
import { dailySchema } from '../daily/state';
import { duelSchema } from '../duel/state';
import { guideSchema } from '../guide/state';
import { itemSchema } from '../items/state';
import { leaderSchema } from '../leader/state';
import { realmSchema } from '../realms/state';
import { recruitSchema } from '../recruit/state';
import { LAST_STAGE, stageAt } from '../road/stages';
import { LOSS_CAUSES, type GameState } from '../state';
import { storySchema } from '../story/state';
import { awayReportSchema, presenceSchema } from '../time/state';
import { totalsSchema, totalsSince } from '../totals';
import { tradeSchema } from '../trade/state';
import { wildsSchema } from '../wilds/state';
import { amount, time, whole } from './fields';

const stage = v.pipe(whole, v.minValue(1), v.maxValue(LAST_STAGE));
const stageOrNone = v.pipe(whole, v.maxValue(LAST_STAGE));

const hero = v.object({
  id: v.picklist(HERO_IDS),
  level: v.pipe(whole, v.minValue(1), v.maxValue(RANKS[RANKS.length - 1].levelCap)),
  strategy: v.picklist(STRATEGY_IDS),
  skillAt: time,
});

const body = {
  hp: amount,
  shield: amount,
  strikeAt: time,
  statuses: v.array(v.object({ id: v.picklist(STATUS_IDS), power: amount, endsAt: time })),
};

const fields = v.object({
  now: time,
  random: v.object({ combat: whole, loot: whole, recruit: whole, story: whole, wilds: whole, base: whole }),
  gold: amount,
  goldHundredths: v.pipe(whole, v.maxValue(99)),
  party: v.pipe(v.array(hero), v.maxLength(BATTLE.partySize)),
  bench: v.array(hero),
  autoTrain: v.boolean(),
  road: v.object({
    stage,
    highestStage: stageOrNone,
    reached: stageOrNone,
    winsAtHighest: whole,
    holding: v.boolean(),
    wall: v.nullable(v.object({ cause: v.picklist(LOSS_CAUSES), farmStage: stage, retryAt: time })),
    bossesBeatenAt: v.array(time),
  }),
  fight: v.object({
    stage,
    startedAt: time,
    opened: v.boolean(),
    heroes: v.array(v.object(body)),
    enemies: v.array(v.object({ ...body, maxHp: amount, skillAt: time })),
    wipedAt: v.nullable(time),
    endedAt: v.nullable(time),
  }),
  presence: presenceSchema,
  awayReport: v.nullable(awayReportSchema),
  totals: totalsSchema,
  realm: realmSchema,
  items: itemSchema,
  trade: tradeSchema,
  recruit: recruitSchema,
  leader: leaderSchema,
  daily: dailySchema,
  guide: guideSchema,
  story: storySchema,
  duel: duelSchema,
  wilds: wildsSchema,
  base: baseSchema,
});

function fightFitsItsSides({ party, fight }: GameState): boolean {
  const minions = fight.enemies.length - stageAt(fight.stage).packSize;
  return fight.heroes.length === party.length && minions >= 0 && minions <= BATTLE.mostMinions;
}

/** A fight or a march that lies in the future would never end. */
function fightIsUnderWay({ fight, now }: GameState): boolean {
  return Math.max(fight.startedAt, fight.endedAt ?? 0) <= now;
}

/** Otherwise income would stop or turn negative, or the absence would report less than nothing. */
function presenceHasBegun({ presence, now, totals, road }: GameState): boolean {
  if (presence.kind === 'sitting') return presence.startedAt <= now && presence.incomeAt <= now + SECOND_MS;
  const gains = Object.values(totalsSince(presence.totals, totals)).concat(road.reached - presence.reached);
  return gains.every((gained) => gained >= 0);
}

export const stateSchema: v.GenericSchema<unknown, GameState> = v.pipe(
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
