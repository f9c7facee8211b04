import { countOf } from '../../assets/scripts/rules/party/warehouse/stock';
import { stock, type Stock } from '../rules/items/bag';
import { saveWith } from './saves';
import { behindDoor } from './visits';

async function visit(door: string, { cleared = 60, gold = 0 }, bag: Stock = {}) {
  const storage = saveWith({ cleared, gold }, (game) => stock(game, bag));
  const game = await behindDoor(door, storage);
  game.watch(300);
  return game;
}

describe('the forge', () => {
  it('shows what is held and needed, and crafts on a tap', async () => {
    const game = await visit('forge', { cleared: 100, gold: 6000 }, { iron_sand: 12 });
    game.tap('Pager/Back');
    const firstRow = () => ['Held', 'Count', 'Needed', 'Deal/Caption'].map((path) => game.text(`ForgePopup/${path}`));
    expect(firstRow()).toEqual(['Have 0', '12', '/ 10', 'Craft 5']);
    game.tap('ForgePopup/Deal');
    expect(firstRow()).toEqual(['Have 5', '2', '/ 10', 'Lacks parts']);
    expect(game.text('ForgePopup/Gold')).toBe('1,000');
  });

  it('opens at the latest region, and turns round to the first', async () => {
    const game = await visit('forge', { cleared: 100 });
    expect(game.texts('ForgePopup/Name')).toEqual(['Fruit Mallet', 'Bone Mask', 'Ginseng Fruit']);
    expect(game.text('ForgePopup/Note')).toBe('More recipes at The Lotus Hills');
    game.tap('Pager/On');
    expect([game.text('Pager/Region'), game.text('Pager/Page')]).toEqual(['The Tang Frontier', '1 of 2']);
  });

  it('opens the details of a material', async () => {
    const game = await visit('forge', { cleared: 100 });
    game.tap('FirstMaterial');
    expect(game.texts('ItemInfoUI/Name')).toContain('Iron Sand');
  });
});

describe('the shrine', () => {
  it('buys one, says what ten would lack, and then buys as many as the gold covers', async () => {
    const game = await visit('shrine', { gold: 2_200_000 });
    const deal = () => game.text('ShrinePopup/Deal/Caption');
    expect(game.texts('ShrinePopup/Name')).toEqual(['Realm Pill', 'Recruit Token', 'Forge Stone', 'Sands Seal']);
    game.tap('ShrinePopup/Deal');
    game.tap('ShrinePopup/AmountButton');
    expect(deal()).toBe('Need 3.74M');
    game.tap('ShrinePopup/AmountButton');
    expect(deal()).toBe('Buy 3');
    game.tap('ShrinePopup/Deal');
    expect([countOf(game.state, 'realm_pill'), game.state.gold]).toEqual([4, 40_000]);
  });

  it('fills the gourd for nothing', async () => {
    const game = await visit('shrine', {});
    game.state.leader.gourd.sipsTaken = 2;
    game.tap('RefillButton');
    expect([game.state.leader.gourd.sipsTaken, game.text('RefillButton/Caption')]).toEqual([0, 'Gourd full']);
  });

  it('sells the stock of an earlier region', async () => {
    const game = await visit('shrine', { cleared: 95, gold: 60_000 });
    game.tap('LocalTab');
    expect(game.text('ShrinePopup/Name')).toBe('Grape Wine');
    game.tap('Pager/Back');
    game.tap('ShrinePopup/Deal');
    expect(countOf(game.state, 'coconut_toddy')).toBe(1);
  });

  it('buys all valuables on one tap, and gear beyond what the party can wear', async () => {
    const game = await visit('shrine', {}, { copper_string: 3, straw_hat: 6, tiger_fork: 5 });
    game.tap('SellTab');
    expect(game.texts('ShrinePopup/Name')).toEqual(['String of Coppers', 'Straw Hat']);
    game.tap('SellAllButton');
    game.tap('ShrinePopup/Deal');
    expect([game.state.gold, countOf(game.state, 'straw_hat')]).toEqual([9400, 5]);
    expect([game.texts('ShrinePopup/Name'), game.text('SellAllButton/Caption')]).toEqual([[], 'No valuables to sell']);
  });
});
