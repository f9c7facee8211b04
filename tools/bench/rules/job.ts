// The program that is bundled with the rules: it reads one job from stdin, and prints the result.
import type { GameState } from '../../../assets/scripts/rules';
import type { Figure } from '../figures';
import { measureCall } from './calls';
import { measureCatchUp, measureLongAbsence } from './catchUp';
import { farmingParty, partyAtWall, trainingParty, undressedParty } from './parties';
import { makeBusyBase } from './ventures';

export type Saves = Record<'undressed' | 'wall' | 'farming' | 'base' | 'training', GameState>;

export type Job =
  | { kind: 'saves' }
  | { kind: 'catch-up'; party: 'wall' | 'farming' | 'base'; saves: Saves }
  | { kind: 'long absence'; saves: Saves }
  | { kind: 'call'; call: string; saves: Saves };

function work(job: Job): Saves | Figure[] {
  switch (job.kind) {
    case 'saves':
      return {
        undressed: undressedParty().state,
        wall: partyAtWall().state,
        farming: farmingParty().state,
        training: trainingParty().state,
        base: makeBusyBase(partyAtWall()).state,
      };
    case 'catch-up':
      return measureCatchUp(job.party, job.saves[job.party]);
    case 'long absence':
      return measureLongAbsence(job.saves.training);
    case 'call':
      return measureCall(job.call, job.saves);
  }
}

let input = '';
process.stdin.on('data', (chunk) => (input += chunk));
process.stdin.on('end', () => console.log(JSON.stringify(work(JSON.parse(input) as Job))));
