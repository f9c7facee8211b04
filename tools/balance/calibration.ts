// Whether rehearsal tells the truth: its odds, against what then happens in real fights on the road.
import { STRATEGY_IDS } from '../../assets/scripts/data/effects';
import { HERO_IDS, LEADER, type HeroId } from '../../assets/scripts/data/heroes';
import { ITEM_IDS } from '../../assets/scripts/data/items';
import { REHEARSAL } from '../../assets/scripts/data/rehearsal';
import { BATTLE, MINUTE_MS, STAGES, TRAINING } from '../../assets/scripts/data/tuning';
import { advance, copyGame, dispatch, newGame, type Game } from '../../assets/scripts/rules';
import { Rehearsal } from '../../assets/scripts/rules/combat';
import { FairDice, leastEnough, SCRIPTURE_STAGE } from '../../assets/scripts/rules/core';
import { placeAtStage } from '../../assets/scripts/rules/engine';
import { addItem, isWearable, newHero } from '../../assets/scripts/rules/party';
import { matchupOf } from '../../assets/scripts/rules/systems/road';

const FIFTHS = 5;
/** Each party walks its chapter so many times, and tries the boss until it wins, or so many times. */
const [WALKS, TRIES] = [12, 3];
const WALK_MS = 10 * MINUTE_MS;
/** No longer than a march, so that each fight is seen before it is over, or at least before the next begins. */
const GLANCE_MS = BATTLE.marchMs;
const FIRST_CHAPTER = 4;
const GEAR_FOUND = 25;

interface RealFight {
  chancePercent: number;
  /** Of the rehearsed wins; 0 if there were none. */
  meanMs: number;
  isWon: boolean;
  ms: number;
}

export interface Fifth {
  fromPercent: number;
  fights: number;
  /** The mean of the rehearsed chances, and the share of the fights that were won. */
  rehearsedPercent: number;
  realPercent: number;
  /** By how much the wins' times together were over the rehearsed ones. */
  timeErrorPercent: number;
  /** How far one win's time was from the rehearsed mean, either way, on average. Most of this is that fight's luck. */
  timeScatterPercent: number;
}

export interface Calibration {
  fights: number;
  fifths: Fifth[];
  /** The worst of the fifths. */
  chanceErrorPoints: number;
  timeErrorPercent: number;
}

function below(dice: FairDice, count: number): number {
  return Math.floor(dice.roll() * count);
}

function drawn<Each>(dice: FairDice, options: readonly Each[], count: number): Each[] {
  const left = [...options];
  return Array.from({ length: count }, () => left.splice(below(dice, left.length), 1)[0]);
}

/** The least level at which it wins about half the time. */
function evenLevel(game: Game, stage: number): number {
  return leastEnough(0, TRAINING.lastLevel, (level) =>
    new Rehearsal(matchupOf(game, { stage }, { level }), level).winsAtLeast(3, 5),
  );
}

/** Any heroes, in any places, strategies and gear, at the start of a chapter whose boss is in doubt. */
function someParty(dice: FairDice, boss: number): Game {
  const { state } = newGame(1);
  const companions = HERO_IDS.filter((id) => id !== LEADER);
  const ids = drawn<HeroId>(dice, [LEADER, ...drawn(dice, companions, BATTLE.partySize - 1)], BATTLE.partySize);
  const first = boss - STAGES.perChapter + 1;
  state.party = ids.map(newHero);
  state.leader.level = 5 + below(dice, 40);
  state.road = { ...state.road, stage: first, highestStage: boss - 1, reached: first - 1 };
  placeAtStage(state, first);

  const game = copyGame(state);
  for (const item of drawn(dice, ITEM_IDS.filter(isWearable), GEAR_FOUND)) addItem(game, { item, count: 1 });
  dispatch(game, { type: 'WearBestParty' });
  dispatch(game, { type: 'LearnRecommended' });
  for (const heroId of drawn(dice, ids, below(dice, ids.length + 1))) {
    const [[strategy], [follows]] = [drawn(dice, STRATEGY_IDS, 1), drawn(dice, ids, 1)];
    dispatch(game, { type: 'SetStrategy', heroId, strategy, follows });
  }
  const level = evenLevel(game, boss) + below(dice, 2);
  for (const hero of game.state.party) hero.level = Math.max(level - below(dice, 2), 1);
  placeAtStage(game.state, first);
  return game;
}

/** What the screen would show as each try at the boss begins, and how that try then goes. */
function walk(game: Game, boss: number, oddsOf: (game: Game) => Rehearsal): RealFight[] {
  const { state } = game;
  const fights: RealFight[] = [];
  let odds: Rehearsal | undefined;
  game.emit = (event): void => {
    if (event.type === 'BattleStarted') odds = event.stage === boss ? oddsOf(game) : undefined;
    if (!odds || (event.type !== 'BattleWon' && event.type !== 'BattleLost')) return;
    const { chancePercent, meanMs } = odds;
    fights.push({ chancePercent, meanMs, isWon: event.type === 'BattleWon', ms: state.now - state.fight.startedAt });
  };
  while (state.now < WALK_MS && fights.length < TRIES && state.road.reached < boss) advance(game, GLANCE_MS);
  return fights;
}

function fightsOf(dice: FairDice, trials: number): RealFight[] {
  const chapters = SCRIPTURE_STAGE / STAGES.perChapter;
  const boss = (FIRST_CHAPTER + below(dice, chapters - FIRST_CHAPTER + 1)) * STAGES.perChapter;
  const { state } = someParty(dice, boss);
  const known = new Map<string, Rehearsal>();
  const oddsOf = (game: Game): Rehearsal => {
    const key = JSON.stringify([game.state.leader.level, game.state.road.wall?.farmStage]);
    const odds = known.get(key) ?? new Rehearsal(matchupOf(game, { stage: boss })).run(trials);
    known.set(key, odds);
    return odds;
  };
  return Array.from({ length: WALKS }, () => {
    const { random } = newGame(below(dice, 0x1_0000_0000)).state;
    return walk(copyGame({ ...state, random }), boss, oddsOf);
  }).flat();
}

function per(sum: number, count: number): number {
  return count > 0 ? sum / count : 0;
}

function fifthOf(all: readonly RealFight[], index: number): Fifth {
  const width = 100 / FIFTHS;
  const fights = all.filter(({ chancePercent }) => Math.min(Math.floor(chancePercent / width), FIFTHS - 1) === index);
  const sum = (some: RealFight[], read: (fight: RealFight) => number): number =>
    some.reduce((total, fight) => total + read(fight), 0);
  const timed = fights.filter(({ isWon, meanMs }) => isWon && meanMs > 0);
  return {
    fromPercent: index * width,
    fights: fights.length,
    rehearsedPercent: per(
      sum(fights, ({ chancePercent }) => chancePercent),
      fights.length,
    ),
    realPercent: per(
      sum(fights, ({ isWon }) => (isWon ? 100 : 0)),
      fights.length,
    ),
    timeErrorPercent: per(
      100 * sum(timed, ({ ms, meanMs }) => ms - meanMs),
      sum(timed, ({ meanMs }) => meanMs),
    ),
    timeScatterPercent: per(
      sum(timed, ({ ms, meanMs }) => (100 * Math.abs(ms - meanMs)) / meanMs),
      timed.length,
    ),
  };
}

/** A party brings about 20 fights. A fifth needs some 600, or luck alone would often put it 5 points out. */
export function calibrate(parties = 500, seed = 1, trials: number = REHEARSAL.trials): Calibration {
  const dice = new FairDice(seed);
  const fights = Array.from({ length: parties }, () => fightsOf(dice, trials)).flat();
  const fifths = Array.from({ length: FIFTHS }, (_, index) => fifthOf(fights, index));
  const worst = (read: (fifth: Fifth) => number): number => Math.max(...fifths.map((fifth) => Math.abs(read(fifth))));
  const chanceErrorPoints = worst(({ rehearsedPercent, realPercent }) => realPercent - rehearsedPercent);
  const timeErrorPercent = worst((fifth) => fifth.timeErrorPercent);
  return { fights: fights.length, fifths, chanceErrorPoints, timeErrorPercent };
}
