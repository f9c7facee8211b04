import type { Game } from '../../assets/scripts/rules';
import { build, give } from '../rules/base/bases';
import { atBase, press } from './homestead';

function fort(game: Game) {
  game.state.base.techs = ['watchkeeping'];
  build(game, 'shelter', 6, 0);
  build(game, 'storage', 2, 1);
  give(game, { wood: 100, stone: 100 });
}

it('counts down to the next raid while the list is open', async () => {
  const sitting = await atBase((game) => {
    fort(game);
    game.state.base.raidAt = game.state.base.dueAt = 30_000;
  });
  press(sitting, 'Menu/Raids');
  expect(sitting.text('ChoicePopup/Note')).toMatch(/^Next raid in (29|30)s/);
  sitting.watch(5000);
  expect(sitting.text('ChoicePopup/Note')).toMatch(/^Next raid in 2[45]s/);
});

it('shows a tower’s range and how much of the raiders’ route lies in it', async () => {
  const sitting = await atBase(fort);
  press(sitting, 'Menu/Build', 'ListPopup/tower/Act');
  expect(sitting.text('Verdict/Status')).toBe('Covers 9 tiles of the route that raiders take');
  expect([sitting.all('Map/Range').length, sitting.all('Map/UnderFire').length]).toEqual([72, 9]);
  sitting.tapTile({ x: 2, y: 24 });
  sitting.watch(50);
  expect(sitting.text('Verdict/Status')).toBe('Too far from the route that raiders take');
  expect(sitting.shows('Map/UnderFire')).toBe(false);
});

it('says whether a wall holds raiders under a tower', async () => {
  const sitting = await atBase((game) => {
    fort(game);
    build(game, 'tower', 9, 26);
  });
  press(sitting, 'Menu/Build', 'ListPopup/wall/Act');
  const verdicts = [sitting.text('Verdict/Status')];
  for (const [x, y] of [
    [4, 24],
    [7, 20],
  ]) {
    sitting.tapTile({ x, y });
    sitting.watch(1000);
    verdicts.push(sitting.text('Verdict/Status'));
  }
  expect(verdicts).toEqual([
    'Holds raiders under fire. Towers in range: 1',
    'Off the route: it stops no raiders',
    'Holds raiders, but no tower is in range',
  ]);
});
