import type { Command } from 'commander';
import { exportSave } from '../../../assets/scripts/rules';
import { printJson, wantsJson } from '../output';
import { readSave } from '../saveFile';
import { fileName } from '../usage';

async function print(file: string, _options: unknown, command: Command): Promise<void> {
  const code = exportSave(await readSave(file));
  if (wantsJson(command)) printJson({ code });
  else process.stdout.write(`${code}\n`);
}

export function addSaveExport(save: Command): void {
  save
    .command('export')
    .description("a save as the code that the game's Export gives")
    .argument('<file>', "an export, or a stored slot's text", fileName)
    .action(print);
}
