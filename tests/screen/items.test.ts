import { ITEM_IDS } from '../../assets/scripts/data/items';
import { createGame, type Game } from '../../assets/scripts/rules';
import { stageAt } from '../../assets/scripts/rules/core/stages';
import { wornItems } from '../../assets/scripts/rules/party/warehouse/gear';
import { isWearable } from '../../assets/scripts/rules/party/warehouse/outfits';
import { countOf } from '../../assets/scripts/rules/party/warehouse/stock';
import { hasBetterGear } from '../../assets/scripts/rules/systems/items/bestGear';
import { spareLots, valuablesWorth } from '../../assets/scripts/rules/systems/items/selling';
import { rollDrops } from '../../assets/scripts/rules/systems/trade/drops';
import { putOn, stock, type Stock } from '../rules/items/bag';
import { saveWith } from './saves';
import { below, Sitting } from './Sitting';

async function openBag(counts: Stock, change?: (game: Game) => void, { cleared = 100, ...options } = {}) {
  const storage = saveWith({ cleared, gold: 3000 }, (game) => {
    stock(game, counts);
    change?.(game);
  });
  const game = await Sitting.open({ storage, ...options });
  tap(game, 'BagTab');
  return game;
}

/** Lets popups open and layouts finish, with the game's clock standing still. */
function settle(game: Sitting) {
  for (let frame = 0; frame < 4; frame++) game.host.frame(100);
}

function tap(game: Sitting, ...paths: string[]) {
  for (const path of paths) {
    game.tap(path);
    settle(game);
  }
}

const icons = (game: Sitting, path = 'WarehousePanel') => game.frameNames(`${path}/Contents/Icon`);
const plain = (markup: string) => markup.replace(/<br\/>/g, '\n').replace(/<.*?>/g, '');

describe('the bag', () => {
  it('shelves and sorts what is owned, and says how to fill an empty shelf', async () => {
    const game = await openBag({ straw_hat: 3, red_coral: 1, black_tassel: 1 });
    expect(icons(game)).toEqual(['black_tassel', 'straw_hat', 'old_gourd', 'rice_wine', 'red_coral']);
    expect([game.texts('WarehousePanel/Count'), game.all('WarehousePanel/Wearer').length]).toEqual([['3'], 2]);
    tap(game, 'Sort', 'Sort');
    expect(icons(game).slice(0, 3)).toEqual(['red_coral', 'black_tassel', 'straw_hat']);
    tap(game, 'Shelves/armour');
    expect(icons(game)).toEqual(['straw_hat']);
    tap(game, 'Shelves/usable');
    expect(game.text('WarehousePanel/Empty')).toBe('Nothing to use up. Try a shrine.');
  });

  it.each([
    [720, 1280, 16],
    [960, 1280, 20],
  ])('scrolls through 2,000 entries with the same few nodes, at %i by %i', async (width, height, cells) => {
    const fill = ({ state }: Game) => {
      const kinds = ITEM_IDS.filter(isWearable).slice(0, 50);
      for (let index = 0; index < 2000; index++) {
        state.items.entries.push({ uid: state.items.nextUid++, item: kinds[index % 50], count: 1, locked: false });
      }
    };
    const game = await openBag({ red_coral: 1 }, fill, { width, height });
    const countNodes = () => below(game.all('WarehousePanel')[0]).length;
    const nodes = countNodes();
    expect([game.state.items.entries.length, game.all('ItemCell').length]).toEqual([2003, cells]);

    const { x, y } = game.all('WarehousePanel/Scroller')[0].worldPosition;
    game.host.touchStart({ x, y: y - 100 });
    for (let step = 1; step <= 100 && !icons(game).includes('red_coral'); step++) {
      game.host.touchMove({ x, y: y + step * 1200 });
      game.host.frame(0);
      expect(countNodes()).toBe(nodes);
    }
    expect(icons(game).pop()).toBe('red_coral');
  });

  it('sorts out a day of drops in four taps', async () => {
    // The road is searched for drops every 30 s.
    const idleForADay = (game: Game) => {
      for (let search = 0; search < 2880; search++) rollDrops(game, stageAt(45), 'swept');
    };
    const game = await openBag({}, idleForADay);
    const chores = () => [
      hasBetterGear(game.state),
      valuablesWorth(game.state) > 0,
      spareLots(game.state, 'legend').length > 0,
    ];
    expect(chores()).toEqual([true, true, true]);
    tap(game, 'WarehousePanel/Best', 'WarehousePanel/Sell', 'Valuables/Sell', 'Spares/Sell');
    expect(chores()).toEqual([false, false, false]);
    expect(game.state.party.map(({ id }) => wornItems(game.state, id).length >= 5)).toEqual([
      true,
      true,
      true,
      true,
      true,
    ]);
  });

  it('previews a sale, and sets the auto-sell filter', async () => {
    const game = await openBag({ straw_hat: 8, tiger_fork: 7, copper_string: 2 });
    tap(game, 'WarehousePanel/Sell');
    expect([icons(game, 'Spares'), game.texts('Spares/Count')]).toEqual([
      ['straw_hat', 'tiger_fork'],
      ['3', '2'],
    ]);
    tap(game, 'UpTo');
    expect(game.text('Spares/Sell/Caption')).toBe('Sell these\n+1,200');
    tap(game, 'Spares/Sell', 'AutoValuables', 'AutoGear', 'AutoGear');
    expect(game.toasts.pop()).toBe('Sold 3 for 1,200 gold');
    expect(game.state.items.autoSell).toEqual({ valuables: true, gearUpTo: 'rare' });
  });
});

describe('the item popup', () => {
  it('shows the change for the chosen hero, and dresses that hero', async () => {
    const game = await openBag({ tiger_fork: 1, leopard_cap: 1, black_tassel: 1 }, (saved) =>
      putOn(saved, 'tang_monk', 'black_tassel', 'leopard_cap'),
    );
    game.tap('ItemCell', 1);
    settle(game);
    tap(game, 'Hero2');
    expect(plain(game.text('Change/Text'))).toBe(
      'On Tripitaka: Attack -2.5%, Crit chance +7%,\nloses the effect of Black Tassel',
    );
    tap(game, 'Wear');
    expect(wornItems(game.state, 'tang_monk')).toEqual(['tiger_fork', 'leopard_cap']);
    expect(plain(game.text('Set/Text'))).toMatch(/^Mountain Hunter set 2\/5\n\(2\) Crit chance \+5%/);
    expect([game.text('Wear/Caption'), game.text('SellOne/Caption')]).toEqual(['Take off', 'Sell one\nWorn']);
  });

  it("describes a piece at the level of the chosen hero's slot", async () => {
    const game = await openBag({ tiger_fork: 1 }, ({ state }) => (state.items.slotLevels = [{}, { weapon: 10 }]));
    tap(game, 'ItemCell');
    expect(game.texts('ItemInfoUI/Heroes/Caption').slice(0, 2)).toEqual(['+17%', '+35%']);
    expect(plain(game.text('Purpose/Text'))).toBe('Slot +10: Attack +30%, Crit chance +4%');
    tap(game, 'Hero1');
    expect(plain(game.text('Purpose/Text'))).toBe('Attack +15%, Crit chance +2%');
  });

  it('asks before selling what the party could wear, and closes when the last is gone', async () => {
    const game = await openBag({ tiger_fork: 6 });
    tap(game, 'ItemCell', 'SellOne', 'SellAll');
    expect(countOf(game.state, 'tiger_fork')).toBe(5);
    expect(game.text('Loss')).toBe('Tiger Fork ×5 goes for 10K gold.\nYou will have 0 left. A sale is final.');
    tap(game, 'Yes');
    expect([game.state.gold, game.shows('ItemInfoUI')]).toEqual([15_000, false]);
  });

  it('describes an item that is not owned, and offers nothing to do with it', async () => {
    const game = await openBag({});
    tap(game, 'ItemCell');
    const info = game.all('ItemInfoUI')[0].getComponent('ItemInfoUI');
    info.showItem('black_tassel');
    info.redraw();
    expect([game.text('Standing'), game.shows('ItemInfoUI/Actions')]).toEqual(['Weapon, 0 owned', false]);
    expect(plain(game.text('Purpose/Text'))).toBe('Attack +18%\nUnique. On a strike (8%): stuns one foe for\n0.8s');
  });

  it('locks an entry', async () => {
    const game = await openBag({ tiger_fork: 1 });
    tap(game, 'ItemCell', 'ItemInfoUI/Lock', 'SellOne');
    expect([game.toasts.pop(), game.shows('WarehousePanel/LockMark')]).toEqual([
      'That is locked. Unlock it first',
      true,
    ]);
  });

  it.each(['en', 'zh'])('fits the screen for every item, in %s', async (language) => {
    const all = Object.fromEntries(ITEM_IDS.map((item) => [item, 2]));
    const inASet = (saved: Game) =>
      putOn(saved, 'wukong', 'tiger_fork', 'leopard_cap', 'hunting_jerkin', 'falconer_glove', 'tiger_skin_kilt');
    const game = await openBag(all, inASet, { language });
    tap(game, 'ItemCell');
    const info = game.all('ItemInfoUI')[0].getComponent('ItemInfoUI');
    const sheet = game.all('ItemInfoUI/Sheet')[0].getComponent('cc.UITransform');
    const tooTall = game.state.items.entries.filter(({ uid }) => {
      info.showEntry(uid, 'wukong');
      info.redraw();
      for (let frame = 0; frame < 3; frame++) game.host.frame(0);
      return sheet.height > 1200;
    });
    expect(tooTall).toEqual([]);
  });
});

describe('the gear popup', () => {
  it('lists what fits a slot, the best first, and wears the one chosen', async () => {
    const game = await openBag({ carrying_pole: 1, tiger_fork: 1, straw_hat: 1 });
    tap(game, 'WarehousePanel/Gear');
    expect(game.texts('Slots/Caption').slice(5)).toEqual(['Gourd', 'Drink', 'Soak']);
    tap(game, 'GearPopup/Hero2', 'Slots/weapon');
    expect(game.texts('Slots/Caption')).toEqual(['Weapon', 'Head', 'Body', 'Arms', 'Legs']);
    expect(game.texts('GearRow/Choose/Caption')).toEqual(['Wear\n+17%', 'Wear\n+10%']);
    tap(game, 'GearRow/Choose');
    expect([wornItems(game.state, 'tang_monk'), game.text('Power')]).toEqual([['tiger_fork'], 'Gear power 117']);
    tap(game, 'BestHero');
    expect(game.toasts.pop()).toBe('Gear power +4%, to 121');
    tap(game, 'Slots/legs');
    expect(game.text('Summary/Text')).toMatch(/^Nothing in the bag goes here yet/);
  });

  it("offers another hero's piece only when the bag has no copy of it", async () => {
    const game = await openBag({ tiger_fork: 2, carrying_pole: 1 }, (saved) => {
      putOn(saved, 'tang_monk', 'tiger_fork');
      putOn(saved, 'bajie', 'carrying_pole');
    });
    tap(game, 'WarehousePanel/Gear', 'Slots/weapon');
    expect(game.texts('GearRow/Change').map((change) => change.includes('Taken from'))).toEqual([false, true]);
  });

  async function openWeaponSlot(level: number, gold: number, { cleared = 100, training = 1 } = {}) {
    const arm = (saved: Game) => {
      putOn(saved, 'wukong', 'tiger_fork');
      saved.state.items.slotLevels = [{ weapon: level, head: 3 }];
      saved.state.gold = gold;
      saved.state.party[0].level = training;
    };
    const game = await openBag({ tiger_fork: 1, black_tassel: 1, forge_stone: 5 }, arm, { cleared });
    tap(game, 'WarehousePanel/Gear', 'Slots/weapon');
    return game;
  }

  it('shows each price with what it really changes, enhances, and then says what is missing', async () => {
    const game = await openWeaponSlot(0, 4500, { training: 60 });
    expect(plain(game.text('OneLevel/Text'))).toBe('800 gold, 2 stone\nAttack 75.1K → 75.8K, +0.9%');
    expect(plain(game.text('MostLevels/Text'))).toBe('4,000 gold, 4 stone\nAttack 75.1K → 77.1K, +2.6%');
    tap(game, 'EnhanceMax');
    expect([game.state.gold, createGame(game.state).heroes[0].attack]).toEqual([500, 77_150]);
    expect([game.texts('Slots/Level'), game.shows('MostLevels')]).toEqual([['+2', '+3'], false]);
    expect(game.text('Enhance/Caption')).toBe('Need\n1 stone');
  });

  it('says so when the next level would move no stat', async () => {
    const game = await openWeaponSlot(0, 0);
    expect(plain(game.text('OneLevel/Text'))).toBe(
      '800 gold, 2 stone\nThis piece gains nothing until +4:\nAttack 23 → 24, +4.3%',
    );
  });

  it("compares two pieces at the slot's level, and keeps the level for the new one", async () => {
    const game = await openWeaponSlot(20, 0);
    expect(plain(game.texts('GearRow/Change')[1])).toMatch(/^Attack \+6.2%,\sCrit chance -6%/);
    game.tap('GearRow/Choose', 1);
    settle(game);
    expect([wornItems(game.state, 'wukong').includes('black_tassel'), game.text('Slots/Level')]).toEqual([true, '+20']);
  });

  it.each([
    ['weapon', 0, 99, 'Enhancing opens after Boss 10.'],
    ['weapon', 20, 100, 'Fully enhanced.'],
    ['head', 0, 100, 'Wear something here to enhance it.'],
  ])('offers no level for the %s slot at +%i, at stage %i, and says why', async (slot, level, cleared, why) => {
    const game = await openWeaponSlot(level, 1e9, { cleared });
    if (slot !== 'weapon') tap(game, `Slots/${slot}`);
    expect([plain(game.text('Standing/Text')).split('\n').pop(), game.shows('Enhance')]).toEqual([why, false]);
  });

  it('shows a tonic that was used from the bag', async () => {
    const game = await openBag({ tiger_pill: 2 });
    tap(game, 'Shelves/usable', 'ItemCell', 'UseAll', 'WarehousePanel/Gear');
    expect(game.text('Summary/Text')).toContain('Tiger Pill: Attack +30%. Fights left: 40');
  });
});

describe('drops', () => {
  it('are toasted by name when they are new, no more than once in ten seconds', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 19, level: 120 }) });
    const toastedAt = new Map<string, number>();
    game.watchUntil(() => {
      const found = game.texts('MessageToast/Text').find((text) => text.startsWith('Found') && !toastedAt.has(text));
      if (found) toastedAt.set(found, game.state.now);
      return toastedAt.size === 2;
    });
    const [[first, firstAt], [, secondAt]] = [...toastedAt];
    expect(first).toMatch(/^Found: <color=#ffd75e>[A-Z][^<]+<\/color>/);
    expect(secondAt - firstAt).toBeGreaterThanOrEqual(10_000);
  });
});
