// In format 2 a piece of gear had a level. In format 3 the slot has it.
import * as v from 'valibot';
import { format2Gear, type OldGear } from './format2Gear';
import type { OldState } from './oldState';

const STONE = 'forge_stone';
const FIRST_LEVEL_COST = {
  common: { gold: 200, stones: 1 },
  rare: { gold: 500, stones: 2 },
  epic: { gold: 1200, stones: 3 },
  legend: { gold: 3000, stones: 4 },
};
const LEADER_ALONE = ['gourd', 'drink', 'soak'];

const entrySchema = v.object({
  uid: v.number(),
  item: v.string(),
  count: v.pipe(v.number(), v.integer(), v.minValue(1)),
  level: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(20)),
  locked: v.boolean(),
});

const partsRead = v.object({
  gold: v.number(),
  party: v.array(v.object({ id: v.string() })),
  items: v.looseObject({
    nextUid: v.number(),
    entries: v.array(entrySchema),
    worn: v.record(v.string(), v.optional(v.array(v.number()))),
  }),
});

type OldEntry = v.InferOutput<typeof entrySchema>;
type NewEntry = Omit<OldEntry, 'level'>;

/** So many copies of an enhanced piece whose level no slot has taken. `place` is -1 unless the party wears it. */
interface Enhanced extends OldGear {
  level: number;
  count: number;
  place: number;
}

/** Each worn piece takes its own slot, and then the highest of the rest take the lowest slots, while they raise them. */
function fillSlots(pieces: readonly Enhanced[], places: number): Record<string, number>[] {
  const holders = Array.from({ length: places }, () => new Map<string, Enhanced>());
  const levelAt = (place: number, type: string): number => holders[place].get(type)?.level ?? 0;
  const offer = (piece: Enhanced, place: number): boolean => {
    if (piece.count === 0 || piece.level <= levelAt(place, piece.type)) return false;
    const displaced = holders[place].get(piece.type);
    if (displaced) displaced.count += 1;
    holders[place].set(piece.type, piece);
    piece.count -= 1;
    return true;
  };
  const lowest = (type: string): number =>
    holders.reduce((low, _, place) => (levelAt(place, type) < levelAt(low, type) ? place : low), 0);

  for (const piece of pieces) if (piece.place >= 0) offer(piece, piece.place);
  for (const piece of pieces) while (offer(piece, LEADER_ALONE.includes(piece.type) ? 0 : lowest(piece.type)));
  return holders.map((held) => {
    const levels: Record<string, number> = {};
    held.forEach(({ level }, type) => (levels[type] = level));
    return levels;
  });
}

function spentOn(pieces: readonly Enhanced[]): { gold: number; stones: number } {
  const spent = { gold: 0, stones: 0 };
  for (const { rarity, level, count } of pieces) {
    for (let step = 1; step <= level; step++) {
      spent.gold += count * FIRST_LEVEL_COST[rarity].gold * step * step;
      spent.stones += count * FIRST_LEVEL_COST[rarity].stones * Math.ceil(step / 4);
    }
  }
  return spent;
}

/** Copies that differed only in level become one stack, under the uid of the first. */
function restacked(entries: readonly NewEntry[], wornUids: readonly (number | undefined)[]): NewEntry[] {
  const stacks = new Map<string | number, NewEntry>();
  entries.forEach(({ uid, item, count, locked }, index) => {
    const key = wornUids.includes(uid) ? index : `${item} ${String(locked)}`;
    const stack = stacks.get(key);
    if (stack) stack.count += count;
    else stacks.set(key, { uid, item, count, locked });
  });
  return Array.from(stacks.values());
}

/** No slot ends lower than what was worn in it. A level that finds no slot is paid back at all that it cost. */
export function enhanceSlots(state: OldState): OldState {
  const parsed = v.safeParse(partsRead, state);
  // The schema that comes after names any other fault, but it would drop a bad level in silence.
  if (parsed.issues?.some((issue) => v.getDotPath(issue)?.endsWith('.level'))) throw new v.ValiError(parsed.issues);
  if (!parsed.success) return state;
  const { gold, party, items } = parsed.output;
  const pieces: Enhanced[] = [];
  for (const { uid, item, count, level } of items.entries) {
    const gear = level > 0 ? format2Gear(item) : undefined;
    if (gear) pieces.push({ ...gear, level, count, place: party.findIndex(({ id }) => items.worn[id]?.includes(uid)) });
  }
  // Of two at one level the cheaper takes the slot, and the dearer is paid back.
  pieces.sort((a, b) => b.level - a.level || FIRST_LEVEL_COST[a.rarity].gold - FIRST_LEVEL_COST[b.rarity].gold);

  const slotLevels = pieces.length > 0 ? fillSlots(pieces, party.length) : [];
  const refund = spentOn(pieces);
  const stones = refund.stones > 0 ? [{ uid: items.nextUid, item: STONE, count: refund.stones, locked: false }] : [];
  const entries = restacked([...items.entries, ...stones], Object.values(items.worn).flat());
  const nextUid = items.nextUid + (entries.some(({ uid }) => uid === items.nextUid) ? stones.length : 0);
  return { ...state, gold: gold + refund.gold, items: { ...items, nextUid, entries, slotLevels } };
}
