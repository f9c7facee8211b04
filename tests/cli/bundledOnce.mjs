// Does what the bin does, but keeps the bundle in the working folder, which lasts for one test file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle, run } from '../../tools/cli/bundle.mjs';

const KEPT = 'westward.bundle';

if (!existsSync(KEPT)) writeFileSync(KEPT, await bundle());
run(readFileSync(KEPT, 'utf8'));
