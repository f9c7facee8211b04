import path from 'node:path';
import { program } from 'commander';
import { generate, type PlannedFile } from './generator/generate';
import { LAYOUTS } from './screens';

const PROJECT_DIR = path.resolve(__dirname, '../..');

function report({ assetPath, status }: PlannedFile): void {
  const file = `assets/${assetPath}`;
  const force = `npm run layouts -- --force ${path.parse(assetPath).name}`;
  if (status === 'stale') console.log(`Wrote ${file}`);
  if (status === 'edited') console.warn(`Kept ${file}, which was changed in the editor. To overwrite it: ${force}`);
  if (status === 'diverged') {
    console.error(
      `${file} was changed in the editor, and so was its layout. Put both changes in the layout, then: ${force}`,
    );
    process.exitCode = 1;
  }
  if (status === 'handed_over') console.warn(`Handed ${file} over to the editor. Delete it if nothing needs it.`);
}

program
  .name('npm run layouts --')
  .description('Writes the scenes and prefabs from their layouts, and syncs the metas.')
  .option('--force [names...]', 'overwrite changes made in the editor: in the named scenes and prefabs, or in all')
  .action(({ force = [] }: { force?: true | string[] }) => {
    const isForced = (assetPath: string): boolean => force === true || force.includes(path.parse(assetPath).name);
    try {
      generate(PROJECT_DIR, LAYOUTS, isForced).forEach(report);
    } catch (error) {
      program.error((error as Error).message);
    }
  })
  .parse();
