import { EXP, LEADER_LEVELS } from '../../../data/leader';
import { percentOf, type Game, type Stage } from '../../core';
import { refit } from '../../party';

const THOUSAND = 1000;

export function expToNext(level: number): number {
  return LEADER_LEVELS.firstExp + LEADER_LEVELS.stepExp * (level - 1);
}

/** The highest level to which a stage pays in full. */
export function parLevel({ id }: Stage): number {
  return EXP.firstPar + percentOf(id, EXP.parPerHundredStages);
}

function thousandthsPerWin({ state, bonuses }: Readonly<Game>, stage: Stage): number {
  const { level } = state.leader;
  if (level >= LEADER_LEVELS.most) return 0;
  const full = (EXP.base + Math.floor(stage.id / EXP.stagesPerExp)) * (stage.boss ? EXP.bossTimes : 1);
  let paid = percentOf(full * THOUSAND, 100 + bonuses.exp);
  for (let over = level - parLevel(stage); over > 0 && paid > 0; over--) paid = Math.floor(paid / 2);
  return paid;
}

/** Infinity on a stage that has nothing left to teach him. */
export function winsToNextLevel(game: Readonly<Game>, stage: Stage): number {
  const { level, exp, expThousandths } = game.state.leader;
  const lacking = (expToNext(level) - exp) * THOUSAND - expThousandths;
  return Math.ceil(Math.max(lacking, 1) / thousandthsPerWin(game, stage));
}

/** Many wins at once pay exactly what they would one by one. */
export function gainExp(game: Game, stage: Stage, wins = 1): void {
  const { leader } = game.state;
  const levelBefore = leader.level;
  for (let left = wins; left > 0;) {
    const counted = Math.min(left, winsToNextLevel(game, stage));
    addExp(game, counted * thousandthsPerWin(game, stage));
    left -= counted;
  }
  if (leader.level === levelBefore) return;
  refit(game);
  game.emit?.({ type: 'LeaderLevelled', level: leader.level });
}

function addExp({ state }: Game, thousandths: number): void {
  const { leader, totals } = state;
  const gained = Math.floor((leader.expThousandths + thousandths) / THOUSAND);
  leader.expThousandths = (leader.expThousandths + thousandths) % THOUSAND;
  leader.exp += gained;
  totals.exp += gained;
  while (leader.level < LEADER_LEVELS.most && leader.exp >= expToNext(leader.level)) {
    leader.exp -= expToNext(leader.level);
    leader.level += 1;
  }
}
