import type { Command } from 'commander';
import { printJson, wantsJson } from '../output';
import { wholeNumber } from '../usage';

/** Always the same one, because a browser keeps a save for each origin, and the port is part of that. */
const DEFAULT_PORT = 8181;
const LAST_PORT = 65_535;

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('serve the game to this computer and print its URL')
    .option(
      '--port <port>',
      'each port has its own save; 0 takes any free one',
      wholeNumber(0, LAST_PORT),
      DEFAULT_PORT,
    )
    .action(async ({ port }: { port: number }, command: Command) => {
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- Vite is slow to load, and only `play` needs it.
      const { serve } = require('../../player/serve') as typeof import('../../player/serve');
      const { url } = await serve({ port });
      if (wantsJson(command)) printJson({ url });
      else console.log(`Westward Idle is at ${url} (Ctrl+C stops it)`);
    });
}
