import { cpus } from 'node:os';
import { benchAgainst } from './against';
import { benchPage, PAGE_TRIALS } from './page';
import { benchRules } from './rules';

async function bench(): Promise<void> {
  const [part, rest] = [process.argv.at(2), process.argv.slice(3)];
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
  if (part === 'against' && rest.length === 1) return benchAgainst(rest[0]);
  const trials = Object.keys(PAGE_TRIALS);
  if ((part !== undefined && part !== 'rules' && part !== 'page') || !rest.every((name) => trials.includes(name))) {
    console.error(`Usage: npm run bench [rules | page [${trials.join(' ')}] | against COMMIT]`);
    process.exitCode = 1;
    return;
  }
  if (part !== 'page') await benchRules();
  if (part !== 'rules') await benchPage(rest);
}

void bench();
