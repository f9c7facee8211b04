// Format 2 gave levels to pieces of gear. They go to the slots.
import { ITEMS } from '../../../assets/scripts/data/items';
import { createGame, decodeSave } from '../../../assets/scripts/rules';
import { fingerprint } from '../../../assets/scripts/rules/engine/save/hash';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { stacks } from '../items/bag';
import { KEPT_NAMES, keptGame, keptText } from './keptSaves';

type OldPiece = [item: string, level: number, wearer?: string, count?: number];

/** A released save with no gold and only these things. Wukong, Guanyin, Rooster Star, Nezha and Muzha fight. */
function releasedWith(...pieces: OldPiece[]) {
  const content = { ...JSON.parse(keptText('format-2')), checksum: undefined };
  const worn = {};
  const entries = pieces.map(([item, level, wearer, count = 1], index) => {
    if (wearer) (worn[wearer] ??= []).push(index + 1);
    return { uid: index + 1, item, count, level, locked: false };
  });
  content.state.gold = 0;
  Object.assign(content.state.items, { entries, worn, nextUid: entries.length + 1 });
  const json = JSON.parse(JSON.stringify(content));
  return decodeSave(JSON.stringify({ ...json, checksum: fingerprint(json) }));
}

function outcome(...pieces: OldPiece[]) {
  const { state } = releasedWith(...pieces).save;
  return { slots: state.items.slotLevels, gold: state.gold, stones: countOf(state, 'forge_stone') };
}

describe('the level of a piece in a released save', () => {
  it('goes to the slot that it was worn in', () => {
    expect(outcome(['tiger_fork', 7, 'nezha'], ['old_gourd', 2, 'wukong'], ['straw_hat', 0, 'guanyin'])).toEqual({
      slots: [{ gourd: 2 }, {}, {}, { weapon: 7 }, {}],
      gold: 0,
      stones: 0,
    });
  });

  it('raises the lowest slot of its type, from the bag or the bench', () => {
    const { slots, gold } = outcome(['tiger_fork', 1, 'wukong'], ['roc_halberd', 9, 'bajie'], ['tiger_fork', 4, '', 3]);
    expect([slots.map(({ weapon }) => weapon), gold]).toEqual([[1, 9, 4, 4, 4], 0]);
  });

  it('comes back whole when it finds no slot', () => {
    // Each spare: 3,000 × (1 + 4 + 9 + 16 + 25) gold, and 4 × (1 + 1 + 1 + 1 + 2) stones.
    const { slots, gold, stones } = outcome(['roc_halberd', 5, '', 7], ['forge_stone', 0, '', 3]);
    expect([slots.map(({ weapon }) => weapon), gold, stones]).toEqual([[5, 5, 5, 5, 5], 330_000, 51]);
  });

  it('comes back whole when a higher one takes its slot', () => {
    expect(outcome(['old_gourd', 2, 'wukong'], ['sky_gourd', 3])).toEqual({
      slots: [{ gourd: 3 }, {}, {}, {}, {}],
      gold: 1000,
      stones: 2,
    });
  });

  it('goes to all the soaks if it was the highest of them', () => {
    const soaked = outcome(['crimson_gourd', 0, 'wukong'], ['snake_gall', 1, 'wukong'], ['old_ginger', 6, 'wukong']);
    expect([soaked.slots[0], soaked.gold, soaked.stones]).toEqual([{ soak: 6 }, 500, 2]);
  });

  it('no longer keeps copies apart', () => {
    const { save } = releasedWith(['tiger_fork', 3, 'nezha'], ['tiger_fork', 2, '', 2], ['tiger_fork', 0, '', 4]);
    expect(stacks(createGame(save.state), 'tiger_fork')).toEqual(['1 on nezha', '6']);
  });

  it.each([21, -1, 1.5, 1e15])('is refused at %d, and not dropped', (level) => {
    expect(releasedWith(['tiger_fork', level]).fault).toEqual({ cause: 'invalid', field: 'state' });
  });
});

it.each(KEPT_NAMES)('leaves no slot of %s lower than the piece that was worn in it', (name) => {
  const { party, items } = JSON.parse(keptText(name)).state;
  const { slotLevels } = keptGame(name).state.items;
  const weakened = items.entries.filter(({ uid, item, level }) => {
    const place = party.findIndex(({ id }) => items.worn[id]?.includes(uid));
    return place >= 0 && (slotLevels[place]?.[ITEMS[item].type] ?? 0) < level;
  });
  expect(weakened).toEqual([]);
});

it("gives every slot its last level in the save of the road's end", () => {
  const gear = { weapon: 20, head: 20, body: 20, arms: 20, legs: 20 };
  const leader = { ...gear, gourd: 20, drink: 20, soak: 20 };
  expect(keptGame('format-2-stage-810').state.items.slotLevels).toEqual([leader, gear, gear, gear, gear]);
});
