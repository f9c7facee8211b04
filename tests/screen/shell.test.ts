import { game as engine } from 'cc';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

it("starts in the device's language, switches everything on screen, and remembers", async () => {
  const storage = saveWith({ cleared: 30, level: 20, gold: 12_345 });
  const game = await Sitting.open({ storage, language: 'zh' });
  expect([game.text('HUD/Stage'), game.text('HUD/Gold')]).toEqual(['第4章 第1关', '1.23万']);
  game.tap('Settings');
  game.tap('Language');
  expect(game.allText.filter((text) => /\p{Script=Han}/u.test(text))).toEqual([]);
  expect((await Sitting.open({ storage, language: 'zh' })).text('HUD/Gold')).toBe('12.3K');
});

it('changes the number style, and turns effects and flashes off', async () => {
  const game = await Sitting.open({ storage: saveWith({ gold: 12_345 }) });
  game.tap('Settings');
  for (const name of ['Numbers', 'Motion', 'Effects/Up', ...Array(5).fill('Effects/Down')])
    game.tap(`SettingsPopup/${name}`);
  expect([game.text('HUD/Gold'), game.text('SettingsPopup/Effects/Caption')]).toEqual(['1.23e4', 'Off']);
  game.host.sounds.length = 0;
  game.watch(100);
  await game.host.settle();
  game.watchUntil(() => game.shows('Tally'));
  expect([
    game.host.sounds,
    game.all('Tally')[0].scale.x <= 1,
    game.all('Enemy/Picture')[0].getComponent('cc.Sprite').color.b,
  ]).toEqual([[], true, 255]);
});

it.each(['', 'not json', '[]', 'null', '{"language":"fr","musicPercent":900}'])(
  'falls back to the defaults when the stored settings are %j',
  async (stored) => {
    const game = await Sitting.open({ storage: new Map([['westward-idle.settings', stored]]) });
    game.tap('Settings');
    expect([game.text('Language/Caption'), game.text('SettingsPopup/Music/Caption')]).toEqual(['English', '40%']);
  },
);

it('breaks the income down, and closes on a tap outside', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 10, level: 21 }) });
  game.tap('Purse');
  const values = ['Base', 'Hero', 'Online', 'Total'].map((row) => game.text(`IncomePopup/${row}/Value`));
  expect(values).toEqual(['25', '+60%', '+0%', '40']);
  expect(game.text('Away')).toContain('72K an hour');
  game.tap('Sheet');
  expect(game.shows('IncomePopup')).toBe(true);
  game.tapAt({ x: 360, y: 20 });
  expect(game.shows('IncomePopup')).toBe(false);
});

it.each([
  [360, 640, 720, 1280],
  [360, 840, 720, 1680],
  [768, 1024, 960, 1280],
  [1920, 1080, 960, 1280],
])('fits a window of %i × %i with a centred frame of %i × %i', async (width, height, frameWidth, frameHeight) => {
  const game = await Sitting.open();
  game.host.resize(width, height);
  game.host.frame();
  const [frame] = game.all('Frame');
  const box = frame.getComponent('cc.UITransform');
  expect([box.width, box.height].map(Math.round)).toEqual([frameWidth, frameHeight]);
  expect(frame.worldPosition.x / frame.worldPosition.y).toBeCloseTo(width / height);
});

it('lowers the frame rate to save the battery', async () => {
  const game = await Sitting.open();
  game.tap('Settings');
  game.tap('Battery');
  expect(engine.frameRate).toBe(20);
});

it('leaves at the second Back with no popup open', async () => {
  const game = await Sitting.open();
  game.tap('Settings');
  game.press('ESCAPE');
  // Android's back key reaches a native build as the first of these or, with a game pad, as the second.
  game.press('BACKSPACE');
  expect([game.shows('SettingsPopup'), game.host.hasQuit]).toEqual([false, false]);
  game.press('MOBILE_BACK');
  expect(game.host.hasQuit).toBe(true);
});
