// The quick estimate shown beside a stage. It counts plain blows only: no skills, criticals or elements.
import { DataTable } from '../../data/DataTable';
import { BATTLE, SECOND_MS } from '../../data/tuning';
import { partyDps, statsAt } from '../heroes/stats';
import type { HeroState } from '../state';
import type { Stage } from './stages';

export type Verdict = 'beatable' | 'close' | 'too_slow';

export interface Forecast {
  dps: number;
  killMs: number;
  verdict: Verdict;
  partyFallsFirst: boolean;
}

const LEAST_DPS = 0.1;

export function killTimeMs(enemyHp: number, dps: number): number {
  return (enemyHp * SECOND_MS) / Math.max(dps, LEAST_DPS);
}

export function verdictFor(killMs: number): Verdict {
  if (killMs <= BATTLE.beatableMs) return 'beatable';
  return killMs <= BATTLE.limitMs ? 'close' : 'too_slow';
}

function survivalMs(party: readonly HeroState[], stage: Stage): number {
  let attackWithstood = 0;
  for (const { id, level } of party) {
    attackWithstood += (statsAt(id, level).hp * (100 + DataTable.heroes[id].defence)) / 100;
  }
  return killTimeMs(attackWithstood, stage.attack * DataTable.enemies[stage.enemy].attackSpeed);
}

export function forecast(party: readonly HeroState[], stage: Stage): Forecast {
  const dps = partyDps(party);
  const killMs = killTimeMs(stage.hp, dps);
  const partyFallsFirst = survivalMs(party, stage) < Math.min(killMs, BATTLE.limitMs);
  return { dps, killMs, verdict: verdictFor(killMs), partyFallsFirst };
}
