import { advance } from '../../assets/scripts/rules';
import { buildingOf } from '../../assets/scripts/rules/systems/base/site';
import { build, give, hire, makeBusyBase } from '../rules/base/bases';
import { MINUTE } from '../rules/scenario';
import { atBase, press } from './homestead';

async function atWinery(millet: number, milletSince = 0) {
  const sitting = await atBase((game) => {
    game.state.base.techs = ['brewing'];
    build(game, 'shelter', 6, 0);
    give(game, { millet });
    hire(game, 'gourd_monkey', build(game, 'winery', 9, 4));
    advance(game, MINUTE);
    give(game, { millet: milletSince });
  });
  sitting.tapTile({ x: 9, y: 4 });
  return sitting;
}

it('has a winery with 23 millet say that it needs 26, and why', async () => {
  const sitting = await atWinery(23);
  expect(sitting.text('Post/Status')).toBe('Needs 3 more Millet:\n20 are kept as feed');
  expect([sitting.text('Job/Count'), sitting.text('Job/Needed')]).toEqual(['23', '/ 26']);
  expect(sitting.text('Job/Detail')).toBe('Takes 6 Millet, and leaves 20 as feed');
});

it('has a worker stop asking for what has come in since it last looked', async () => {
  expect((await atWinery(0, 26)).text('Post/Status')).toBe('Will fetch its materials soon');
});

it('reports the 268 wood that demolishing a yard with a full tray brings', async () => {
  const sitting = await atBase((game) => {
    build(game, 'shelter', 6, 0, 2);
    const yard = build(game, 'lumber_yard', 9, 4, 2);
    buildingOf(game.state.base, yard).tray = 20;
  });
  sitting.tapTile({ x: 10, y: 5 });
  sitting.watch(600);
  press(sitting, 'BuildingPopup/Demolish');
  expect([sitting.toasts, sitting.text('BaseHud/Wood/Figure')]).toEqual([['Got Wood ×268, Stone ×44'], '268']);
});

it('names every kind of thing that Collect brings', async () => {
  const sitting = await atBase((game) => {
    const { base } = makeBusyBase(game).state;
    base.workers = [];
    for (const building of base.buildings) building.tray = building.job ? 1 : 0;
  });
  press(sitting, 'Menu/CollectAll');
  expect(sitting.toasts[0].match(/×/g)).toHaveLength(12);
  expect(sitting.toasts[0]).toContain('Spirit Herb ×6');
});
