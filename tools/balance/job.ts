// The program that is bundled with the rules: it does the job in its one argument, and prints the result.
import { STAGES } from '../../assets/scripts/data/tuning';
import { holdContest, type ContestId } from './contests';
import { travel, type Plan } from './journey';

export type Job = { plan: Plan } | { contest: ContestId };

const job = JSON.parse(process.argv[2]) as Job;
if ('plan' in job) Object.assign(STAGES, { hp: STAGES.hp * (job.plan.enemyHpTimes ?? 1) });
console.log(JSON.stringify('plan' in job ? travel(job.plan) : holdContest(job.contest)));
