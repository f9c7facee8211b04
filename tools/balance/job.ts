// The program that is bundled with the rules: it does the job in its one argument, and prints the result.
import { STAGES } from '../../assets/scripts/data/tuning';
import { studyBeasts } from './beasts';
import { calibrate } from './calibration';
import { holdContest, type ContestId } from './contests';
import { travel, type Plan } from './journey';
import { studyRoad } from './puzzles';
import { studyRelics } from './relics';
import { studyVows } from './vows';

export type Job =
  | { plan: Plan }
  | { contest: ContestId }
  | { bosses: [remainder: number, of: number] }
  | { beasts: true }
  | { odds: true }
  | { vows: true }
  | { relics: true };

function resultOf(job: Job): unknown {
  if ('contest' in job) return holdContest(job.contest);
  if ('bosses' in job) return studyRoad(...job.bosses);
  if ('beasts' in job) return studyBeasts();
  if ('odds' in job) return calibrate();
  if ('vows' in job) return studyVows();
  if ('relics' in job) return studyRelics();
  Object.assign(STAGES, { hp: STAGES.hp * (job.plan.enemyHpTimes ?? 1) });
  return travel(job.plan);
}

console.log(JSON.stringify(resultOf(JSON.parse(process.argv[2]) as Job)));
