#!/usr/bin/env node
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

// Or tsx would compile with the tsconfig.json of whatever folder the command is run in.
process.env.TSX_TSCONFIG_PATH = fileURLToPath(new URL('../tsconfig.json', import.meta.url));

const require = createRequire(import.meta.url);
require('tsx/cjs');
require('./main.ts');
