import type { Command } from 'commander';
import { HOUR_MS } from '../../../assets/scripts/data/tuning';
import { stateHash } from '../../../assets/scripts/rules';
import { printReport } from '../output';
import { readSave } from '../saveFile';
import { fileName } from '../usage';

async function show(file: string, _options: unknown, command: Command): Promise<void> {
  const { version, state } = await readSave(file);
  printReport(command, {
    version,
    highestStage: state.road.highestStage,
    gold: state.gold,
    kills: state.totals.kills,
    stateHash: stateHash(state),
    playedHours: state.now / HOUR_MS,
    party: state.party.map(({ id, level, strategy }) => ({ id, level, strategy })),
  });
}

export function addSaveShow(save: Command): void {
  save
    .command('show')
    .description('what a save holds')
    .argument('<file>', "an export, or a stored slot's text", fileName)
    .action(show);
}
