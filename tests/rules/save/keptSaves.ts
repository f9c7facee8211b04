// Saves written by a released game, which are never edited.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createGame, decodeSave, type Game } from '../../../assets/scripts/rules';

const FOLDER = join(__dirname, 'kept');

export const KEPT_NAMES = readdirSync(FOLDER).map((file) => basename(file, '.txt'));

export function keptText(name: string): string {
  return readFileSync(join(FOLDER, `${name}.txt`), 'utf8');
}

export function keptGame(name: string): Game {
  return createGame(decodeSave(keptText(name)).save.state);
}
