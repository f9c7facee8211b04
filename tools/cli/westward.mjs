#!/usr/bin/env node
import { bundle, run } from './bundle.mjs';

run(await bundle());
