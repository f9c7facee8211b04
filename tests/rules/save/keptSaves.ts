// Saves written by a released game, which are never edited.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createGame, decodeSave, type Game } from '../../../assets/scripts/rules';

const FOLDER = join(__dirname, 'kept');

export const KEPT_NAMES = readdirSync(FOLDER).map((file) => basename(file, '.txt'));

export function keptText(name: string): string {
  return readFileSync(join(FOLDER, `${name}.txt`), 'utf8');
}

/** Gold and forge stones that come back for levels which find no slot. Worked out from the released prices. */
const REFUNDS: Record<string, [gold: number, stones: number]> = {
  'format-2-away': [202_200, 119],
  'format-2-stage-810': [52_498_200, 4175],
  'format-2-unseen-report': [202_200, 119],
  'format-2': [275_500, 146],
};

/**
 * What a kept save's state must match once loaded: all that was written, but that gear has no levels, so that spare
 * copies stack and some levels are paid back. enhanceSlots.test.ts has the slots that take the rest.
 */
export function keptState(name: string) {
  const { state } = JSON.parse(keptText(name));
  const [gold, stones] = REFUNDS[name] ?? [0, 0];
  const worn = Object.values(state.items.worn).flat();
  const entries = [];
  for (const { uid, item, count, locked } of state.items.entries) {
    const isStack = (other) => other.item === item && other.locked === locked && !worn.includes(other.uid);
    const stack = worn.includes(uid) ? undefined : entries.find(isStack);
    if (stack) stack.count += count;
    else entries.push({ uid, item, count: count + (item === 'forge_stone' ? stones : 0), locked });
  }
  return { ...state, gold: state.gold + gold, items: { ...state.items, entries } };
}

export function keptGame(name: string): Game {
  return createGame(decodeSave(keptText(name)).save.state);
}
