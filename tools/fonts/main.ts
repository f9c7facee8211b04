import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { syncMetas } from '../creator/meta';
import { charactersOf, cutFont, FACES, fontFile } from './faces';

async function main(): Promise<void> {
  for (const face of FACES) {
    const font = await cutFont(face);
    mkdirSync(dirname(fontFile(face)), { recursive: true });
    writeFileSync(fontFile(face), font);
    console.log(`fonts/${face}.ttf: ${charactersOf(face).length} characters, ${Math.ceil(font.length / 1024)} KB`);
  }
  syncMetas();
}

void main();
