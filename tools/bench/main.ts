import { cpus } from 'node:os';
import { benchAgainst } from './against';
import { benchPage } from './page';
import { benchRules } from './rules';

async function bench(): Promise<void> {
  const [part, commit] = [process.argv.at(2), process.argv.at(3)];
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  if (part === 'against' && commit) return benchAgainst(commit);
  if (part !== undefined && part !== 'rules' && part !== 'page') {
    console.error('Usage: npm run bench [rules | page | against COMMIT]');
    process.exitCode = 1;
    return;
  }
  if (part !== 'page') await benchRules();
  if (part !== 'rules') await benchPage();
}

void bench();
