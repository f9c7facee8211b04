// Installs the packages when they are absent or older than the lockfile, so that a fresh clone needs one command.
// Plain JavaScript, because it runs before anything that could compile TypeScript is there.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const changedAt = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // npm's report goes to standard error: with --json, standard output holds one JSON value and nothing else.
  execSync('npm ci --no-audit --no-fund', { cwd: root, stdio: ['ignore', 2, 2] });
}
