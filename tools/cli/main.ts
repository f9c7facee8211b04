import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { addCheck } from './commands/check';
import { addPlay } from './commands/play';
import { addRehearse } from './commands/rehearse';
import { addSaveAway } from './commands/saveAway';
import { addSaveExport } from './commands/saveExport';
import { addSaveShow } from './commands/saveShow';
import { addSim } from './commands/sim';
import { addTable } from './commands/table';
import { addTrial } from './commands/trial';
import { requireSubcommand } from './usage';

const FAILED = 1;
const BAD_USAGE = 2;

function createProgram(): Command {
  const program = new Command('westward')
    .description('Westward Idle (西行闲记): play it, read and check its tables, simulate it and inspect its saves.')
    .version(version)
    .option('--json', 'print one JSON value and nothing else')
    .configureHelp({ showGlobalOptions: true })
    // Commander's errors are thrown to `fail`, which prints every error the same way.
    .configureOutput({ writeErr: () => undefined })
    .exitOverride();
  addPlay(program);
  addTable(program);
  addSim(program);
  addRehearse(program);
  addTrial(program);
  addCheck(program);
  const save = program.command('save').description('read a save');
  addSaveShow(save);
  addSaveAway(save);
  addSaveExport(save);
  requireSubcommand(save, 'save command');
  requireSubcommand(program, 'command');
  return program;
}

function fail(error: Error): void {
  // Commander also throws once it has printed the help or the version.
  if (error instanceof CommanderError && error.exitCode === 0) return;
  console.error(`westward: ${error.message.replace(/^error: /, '').replace(/\s*[\r\n]\s*/g, ' ')}`);
  process.exitCode = error instanceof CommanderError ? BAD_USAGE : FAILED;
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
});
createProgram().parseAsync().catch(fail);
