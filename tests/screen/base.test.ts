import { advance } from '../../assets/scripts/rules';
import { countOf } from '../../assets/scripts/rules/party/warehouse/stock';
import { addBeast } from '../../assets/scripts/rules/systems/wilds/team';
import { give, makeBusyBase } from '../rules/base/bases';
import { MINUTE } from '../rules/scenario';
import { saveWith } from './saves';
import { clock, Sitting } from './Sitting';

function drag(sitting: Sitting, from: string, to: string) {
  sitting.hold(sitting.all(from)[0].worldPosition);
  sitting.host.touchMove(sitting.all(to)[0].worldPosition);
  sitting.host.touchEnd();
  sitting.watch(50);
}

it('crafts, builds, assigns, collects and packs, by touch', async () => {
  const storage = saveWith({ cleared: 90 }, (game) => {
    give(game, { wood: 24, stone: 10 });
    addBeast(game, 'iron_mole', 1);
  });
  const sitting = await Sitting.open({ storage });
  sitting.tap('WildsTab');
  expect(sitting.text('Outing/Errand')).toBe('Open Craft and make a Wooden Axe');
  await sitting.travel('HomePanel/ToBase');
  const press = (...paths: string[]) =>
    paths.forEach((path) => {
      sitting.tap(path);
      sitting.watch(200);
    });

  press('CraftTab', 'CraftPopup/wicker_orb/Act', 'CraftPopup/Close');
  expect(countOf(sitting.state, 'wicker_orb')).toBe(1);

  press('Menu/NextStep', 'ListPopup/shelter/Act');
  sitting.tapTile({ x: 7, y: 6 });
  expect(sitting.text('Verdict/Status')).toBe('Wukong is standing there');
  sitting.tapTile({ x: 7, y: 1 });
  press('Placing/Put', 'Menu/Build', 'ListPopup/lumber_yard/Act');
  sitting.tapTile({ x: 9, y: 4 });
  press('Placing/Turn', 'Placing/Put');
  expect(sitting.state.base.buildings.map(({ plot }) => plot)).toEqual([
    { x: 6, y: 0, door: 's' },
    { x: 9, y: 4, door: 'w' },
  ]);

  press('WorkersTab', 'ListPopup/post_lumber_yard/Act', 'ChoicePopup/iron_mole/Act');
  expect(sitting.text('post_lumber_yard/Status')).toBe('Going to its post');
  press('ListPopup/Close');
  clock.now += 4 * MINUTE;
  sitting.watch(200);
  expect(sitting.text('BuildingTags/Bubble/Figure')).toBe('+10');
  press('BuildingTags/Bubble');
  expect(sitting.text('BaseHud/Wood/Figure')).toBe('12');

  press('PackTab');
  drag(sitting, 'Cell1', 'Cell2');
  expect(sitting.state.base.pack.arranged).toEqual(['stone', 'wood']);
  drag(sitting, 'Cell3', 'Slot5');
  expect(sitting.state.wilds.hotbar[4]).toBe('wicker_orb');
  press('BackpackPopup/Close');

  sitting.tapTile({ x: 10, y: 4 });
  press('BuildingPopup/Demolish');
  expect(sitting.text('BaseHud/Wood/Figure')).toBe('20');
  sitting.tapTile({ x: 4, y: 8 });
  sitting.watch(1500);
  expect(sitting.state.base.player.to).toEqual({ x: 4, y: 8 });
});

it('reports an absence, collects its cores, researches by the Enter key, and replays its last raid', async () => {
  const storage = saveWith({ cleared: 90, rank: 2 }, (game) => {
    advance(makeBusyBase(game), MINUTE);
    game.state.base.techs = game.state.base.techs.filter((tech) => tech !== 'ledgers');
    give(game, { wood: 500, crystal: 10 });
  });
  clock.now += 60 * MINUTE;
  const sitting = await Sitting.open({ storage });
  sitting.watchUntil(() => sitting.shows('BaseNews'));
  expect(sitting.text('BaseNews')).toMatch(/^The base made .*Blank Core ×2.*\nRaids: 1 beaten, 0 got in$/s);
  sitting.watch(200);
  sitting.press('ENTER');
  expect(sitting.state.base.news).toEqual({ made: {}, raidsBeaten: 0, raidsLost: 0 });
  sitting.tap('WildsTab');
  sitting.tap('HomePanel/CollectAll');
  await sitting.host.settle();
  sitting.watch(100);
  expect(countOf(sitting.state, 'blank_core')).toBe(2);

  await sitting.travel('HomePanel/ToBase');
  sitting.tap('ResearchTab');
  sitting.watch(200);
  sitting.press('ENTER');
  expect(sitting.state.base.techs).toContain('ledgers');
  sitting.press('ESCAPE');
  sitting.tap('Menu/Raids');
  sitting.watch(200);
  expect(sitting.text('LastRaid/Status')).toBe('Last raid: all driven off');
  sitting.tap('LastRaid/Act');
  sitting.watch(1000);
  expect(sitting.shows('Map/raider_0')).toBe(true);
  expect(sitting.text('BaseHud/Goal')).toMatch(/: \d left$/);
});
