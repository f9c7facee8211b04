import { goOut, type Outing } from '../rules/wilds/outings';
import { saveWith } from './saves';
import { clock } from './Sitting';
import { inWilds } from './visits';

const setOut = (outing: Outing) => inWilds(saveWith({ cleared: 80, level: 70 }, (game) => goOut(game, outing)));

it('gathers, eats, weakens and catches by touch, and shows the chance first', async () => {
  const sitting = await setOut({ at: { x: 19, y: 38 }, items: { berries: 2, crystal_orb: 1, knotted_club: 1 } });
  const { wilds } = sitting.state;
  expect(sitting.text('LandHud/Goal')).toBe('Tap trees with a red sash, and gather 6 wood');
  sitting.tapTile({ x: 20, y: 37 });
  sitting.watchUntil(() => sitting.allText.includes('Wood +2'), 6000);
  sitting.tap('Menu/Slot1');
  sitting.watch(150);
  expect([sitting.text('Slot1/Count'), sitting.text('Belly/Amount')]).toEqual(['1', 'Belly 79']);

  const ram = wilds.trip.roamers.find(({ kind, den }) => kind === 'cloud_ram' && den.y === 36);
  sitting.tapTile(ram.walker.to);
  sitting.watchUntil(() => ram.mood === 'chase', 5000);
  sitting.host.hide();
  clock.now += 60_000;
  sitting.host.show();
  sitting.watchUntil(() => sitting.allText.includes('They waited for you. The fight goes on'), 1000);
  sitting.watchUntil(() => sitting.text('Target/Hint') === 'Dazed! Throw an orb now', 15_000);
  expect(sitting.text('Throw/Caption')).toBe('100%');
  expect([sitting.frameName('Pad/Throw'), sitting.frameName('Pad/Act')]).toEqual(['disc_main', 'disc_plain']);
  sitting.tap('Pad/Throw');
  sitting.watch(1800);
  expect(sitting.frameName('Member1/Portrait')).toBe('portrait_cloud_ram');

  expect(sitting.text('Throw/Caption')).toBe('Throw');
  sitting.tap('Menu/Codex');
  sitting.watch(200);
  sitting.tap('CodexPopup/moon_fox');
  expect(sitting.text('CodexPopup/Where')).toBe('Mirror Lake Forest, only at night, on the island: ride a swimmer');
});

it('jumps a ditch, rides, changes the team and the land, and waits while hidden', async () => {
  const sitting = await setOut({ land: 'forest', at: { x: 8, y: 42 }, team: ['peach_hare', 'rake_boar'] });
  const { wilds } = sitting.state;
  sitting.tap('Pad/Jump');
  sitting.watch(700);
  expect(sitting.text('Act/Caption')).toBe('Open');
  sitting.tap('Pad/Act');
  sitting.watchUntil(() => wilds.chests.includes('forest_jump'), 3000);

  sitting.tap('Menu/Lands');
  sitting.watch(200);
  sitting.tap('LandsPopup/volcano');
  expect(sitting.text('Go/Caption')).toBe('First beat Granny Banyan');
  sitting.tap('LandsPopup/meadow');
  sitting.press('ENTER');
  sitting.tap('Pad/Ride');
  sitting.watch(150);
  expect([wilds.trip.land, sitting.text('Ride/Caption')]).toEqual(['meadow', 'Get off']);

  sitting.tap('Menu/Beasts');
  sitting.watch(200);
  sitting.tap('BeastsPopup/Team2');
  sitting.tap('BeastsPopup/Move');
  sitting.tap('BeastsPopup/Release');
  expect([wilds.team, wilds.beasts.length]).toEqual([[2], 2]);
  expect(sitting.text('QuestionPopup/Loss')).toMatch(/^Your level \d+ .* goes back/);
  sitting.tap('QuestionPopup/Yes');
  expect(wilds.beasts).toHaveLength(1);
  sitting.tap('BeastsPopup/Close');

  sitting.host.hide();
  expect(wilds.trip.paused).toBe(true);
  sitting.host.show();
  sitting.watch(100);
  expect([wilds.trip.paused, wilds.trip.hero.riding]).toEqual([false, true]);
  await sitting.travel('Menu/ToRoad');
  expect([sitting.sceneName, sitting.state.wilds.trip]).toEqual(['Main', null]);
});
