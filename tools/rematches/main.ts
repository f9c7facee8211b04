// Measures how strong each tier of each rematch should be, and writes the table. With --check, only says who wins them.
import { writeFileSync } from 'node:fs';
import { DataTable } from '../../assets/scripts/data/DataTable';
import { REMATCH } from '../../assets/scripts/data/rematches';
import { REMATCH_STRENGTHS } from '../../assets/scripts/data/rematchStrengths';
import { Rehearsal } from '../../assets/scripts/rules/combat';
import { FairDice, listOf, type Game } from '../../assets/scripts/rules/core';
import { rematchEncounter, type Rematch } from '../../assets/scripts/rules/systems/rematch';
import { bestStrength, fairStrength, sideOf } from './measure';
import { fairParty, PLAYERS, randomParty } from './players';

const TABLE = 'assets/scripts/data/rematchStrengths.ts';
const CHAPTERS = listOf(DataTable.levels.length, (index) => index + 1);
const SAMPLES = 6;
/** The check seeks the best party for only one boss in so many. */
const CLIMB_EVERY = 4;

/** How far each tier stands from an early player's fair party towards a middle player's best, as a share of the ratio. */
const TIER_SHARES = [0, 0.3, 0.55, 0.7, 0.9];

function strengthsOf(chapter: number): number[] {
  const [own, borrowed] = [1, REMATCH.borrowsFromTier].map((tier) => ({
    fair: fairStrength(PLAYERS.early, { chapter, tier }),
    best: bestStrength(PLAYERS.middle, { chapter, tier }),
  }));
  return TIER_SHARES.map((share, index) => {
    const { fair, best } = index + 1 < REMATCH.borrowsFromTier ? own : borrowed;
    return Math.round(fair * (best / fair) ** share);
  });
}

function writeTable(): void {
  const rows = CHAPTERS.map((chapter) => `  [${strengthsOf(chapter).join(', ')}],\n`);
  writeFileSync(
    TABLE,
    "/** For each chapter's boss, its strength at each tier. `npm run rematches` measures them and writes this file. */\n" +
      `export const REMATCH_STRENGTHS: readonly (readonly number[])[] = [\n${rows.join('')}];\n`,
  );
}

function winsTier(game: Game, rematch: Rematch, kind: 'random' | 'fair', seed: number): boolean {
  const [dice, encounter] = [new FairDice(seed), rematchEncounter(game.state, rematch)];
  const party = kind === 'fair' ? fairParty(dice, encounter) : randomParty(dice);
  return new Rehearsal({ ...sideOf(game, rematch, party), encounter }, seed).winsAtLeast(REMATCH.wins, REMATCH.fights);
}

/** The share of tries that win each tier, in percent. */
function report(name: string, tries: (rematch: Rematch) => boolean[]): void {
  const percents = listOf(REMATCH.tiers, (index) => {
    const results = CHAPTERS.flatMap((chapter) => tries({ chapter, tier: index + 1 }));
    return String(Math.round((100 * results.filter(Boolean).length) / results.length)).padStart(5);
  });
  console.log(name.padEnd(16) + percents.join(''));
}

function check(): void {
  for (const [name, game] of Object.entries(PLAYERS)) {
    for (const kind of ['random', 'fair'] as const) {
      report(`${name}, ${kind}`, (rematch) =>
        listOf(SAMPLES, (sample) => winsTier(game, rematch, kind, rematch.chapter * 1000 + sample)),
      );
    }
    const bests = new Map<string, number>();
    report(`${name}, best`, ({ chapter, tier }) => {
      if (chapter % CLIMB_EVERY !== 0) return [];
      const key = [chapter, tier >= REMATCH.borrowsFromTier].join();
      const best = bests.get(key) ?? bestStrength(game, { chapter, tier });
      bests.set(key, best);
      return [best >= REMATCH_STRENGTHS[chapter - 1][tier - 1]];
    });
  }
}

if (process.argv.includes('--check')) check();
else writeTable();
