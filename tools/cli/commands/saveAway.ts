import type { Command } from 'commander';
import { catchUp, copyGame, stateHash } from '../../../assets/scripts/rules';
import { totalsSince } from '../../../assets/scripts/rules/core';
import { printReport } from '../output';
import { readSave, writeSave } from '../saveFile';
import { fileName, hoursOption, hoursToMs } from '../usage';

/** Over a century. The party stops after `AWAY.fightCapMs`, so a longer gap takes no longer to play. */
const MOST_HOURS = 1_000_000;

async function away(file: string, { hours, out }: { hours: number; out?: string }, command: Command): Promise<void> {
  const save = await readSave(file);
  const game = copyGame(save.state);
  const { state } = game;
  const totalsBefore = { ...state.totals };

  const startedAt = performance.now();
  catchUp(game, hoursToMs(hours));
  const elapsedMs = Math.round(performance.now() - startedAt);

  if (out !== undefined) writeSave(out, state, save);
  printReport(command, {
    ...totalsSince(totalsBefore, state.totals),
    highestStage: state.road.highestStage,
    stateHash: stateHash(state),
    elapsedMs,
  });
}

export function addSaveAway(save: Command): void {
  save
    .command('away')
    .description('what coming back to a save gives')
    .argument('<file>', "an export, or a stored slot's text", fileName)
    .addOption(hoursOption('how long the player is gone', MOST_HOURS))
    .option('--out <save>', 'write the state after returning to this save', fileName)
    .action(away);
}
