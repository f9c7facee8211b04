import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { saveWith } from './saves';
import { Sitting } from './Sitting';
import { behindDoor } from './visits';

const openRealms = (storage: Map<string, string>) => behindDoor('realms', storage);

const lineOf = (game: Sitting, path: string) => game.text(path).replace(/\n/g, ' ');

it('says what opens a closed tab or door, and gives a line of guidance when it does open', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 9, level: 20 }) });
  game.tap('BagTab');
  expect(game.text('MessageToast/Text')).toBe('Opens after <color=#ffd75e>Boss 1</color>');
  game.tap('InnTab');
  expect(game.text('realms/Guide')).toBe('Opens after Stage 4-3');
  game.watchUntil(() => game.state.road.highestStage === 10);
  expect(game.texts('MessageToast/Text')).toContain(
    '<color=#ffd75e>Bag</color>: Monsters drop things. Tap one, and wear it',
  );
});

it('shows the knee, the next foe with its rule and the chance, and what a win would save', async () => {
  const game = await openRealms(saveWith({ cleared: 33, level: 32, rank: 0 }));
  expect([game.text('Rank'), lineOf(game, 'Standing/Knee')]).toEqual([
    'Early Breath',
    'Training is cheap up to Lv 30. Past it, each level costs 15% more.',
  ]);
  expect([game.frameName('Foe/Portrait'), game.text('Foe/Name')]).toEqual(['portrait_breath', 'Mind Monkey']);
  expect(lineOf(game, 'Foe/Rule')).toMatch(/^Slippery: .* slowed\.$/);
  // Each of five pays 910 × 1.15², rounded down twice, and would pay 10 + 32².
  expect(['Prize', 'Saving', 'Chance'].map((name) => game.text(`Foe/${name}`))).toEqual([
    'Middle Breath: cheap to Lv 30 → 42',
    'Next party level: 6,010 → 5,170 (-13%)',
    'Chance 0%',
  ]);
});

it('says how many levels would give fair odds, and one fewer does not', async () => {
  const at = async (level: number) => {
    const game = await openRealms(saveWith({ cleared: 33, level, rank: 0 }));
    game.watch(500);
    return game;
  };
  const game = await at(20);
  const [, levels] = /^Fair odds at about \+(\d+) Lv each/.exec(game.text('Foe/Outlook'));
  expect(game.state.party.map(({ level }) => level)).toEqual([20, 20, 20, 20, 20]);
  expect((await at(19 + Number(levels))).text('Foe/Outlook')).toBe('Fair odds at about +1 Lv each. Free to try');
  expect((await at(20 + Number(levels))).text('Foe/Outlook')).toBe('Free to try, at any time');
});

it('moves the knee by a level for cores and for a pill, and says what the next step takes', async () => {
  const game = await openRealms(
    saveWith({ cleared: 33, level: 32, rank: 0 }, (game) => {
      addItem(game, { item: 'core_tang_frontier', count: 9 });
      addItem(game, { item: 'realm_pill', count: 1 });
    }),
  );
  const row = (aid: string) => ['Count', 'Left'].map((name) => game.text(`${aid}/${name}`));
  expect(row('Cores')).toEqual(['9 / 2', '5 left in this rank']);
  // The level after 31 falls from 910 × 1.15 to 10 + 31².
  expect(game.text('Cores/Effect')).toBe('+1 cheap level; dear ones -7%');
  game.tap('Cores/Use');
  game.tap('Pills/Use');
  expect([row('Cores'), row('Pills')]).toEqual([
    ['7 / 5', '4 left in this rank'],
    ['0 / 3', '2 left in this rank'],
  ]);
  expect(lineOf(game, 'Standing/Knee')).toContain('up to Lv 32.');
  game.tap('Pills/Use');
  expect(game.state.realm.aids).toEqual({ cores: 1, pills: 1 });
});

it('says that a rank takes no more pills in one line, which leaves the title in view', async () => {
  const game = await openRealms(saveWith({ cleared: 33, rank: 0 }, ({ state }) => (state.realm.aids.pills = 3)));
  game.tap('Pills/Use');
  expect(game.text('MessageToast/Text')).toBe('No more until you break through');
  expect(game.all('MessageToast')[0].getComponent('cc.UITransform').height).toBe(60);
});

it('says what a stick of incense really adds, which is half as much after fifty', async () => {
  const game = await openRealms(saveWith({ cleared: 33, level: 80 }, ({ state }) => (state.realm.incense = 50)));
  // A little under 1%, since each hero's percentage is rounded down.
  expect(game.text('IncenseGain')).toBe('Attack +0.94%, and HP alike');
});

it('offers no fight at the last rank', async () => {
  const game = await openRealms(saveWith({ cleared: 33, level: 30, rank: 68 }));
  expect([game.shows('Foe'), game.text('Summit')]).toEqual([false, 'There is no higher realm']);
});

it('shows the gain of rebirth first, says what it costs, and sells a boon', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 160, level: 100, gold: 4321 }) });
  game.tap('InnTab');
  game.tap('rebirth');
  expect(game.text('RebirthPopup/Gain')).toBe('Rebirth now for 50 merit');
  game.tap('Rebirth');
  expect(game.text('QuestionPopup/Loss').replace(/\n/g, ' ')).toMatch(
    /^You go back from Stage 17-1 to the start, with no relics\. Training falls to Lv 669\. In all you lose 4,321 gold, and earning it again takes .+\. You gain 50 merit\.$/,
  );
  game.tap('No');
  expect(game.state.totals.rebirths).toBe(0);
  game.tap('Rebirth');
  game.tap('Yes');
  expect([game.text('HUD/Stage'), game.text('Merit')]).toEqual(['Stage 1-1', 'Merit in hand: 50']);
  game.tap('Buy');
  expect([game.text('BoonRow/Level'), game.text('Merit')]).toEqual(['Lv 1/120', 'Merit in hand: 48']);
  game.tap('Spend');
  expect(game.text('BoonRow/Level')).toBe('Lv 2/120');
});

it('trains by itself once Auto is on, out of what it earns from then on', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 49, level: 20, stage: 1, gold: 5000 }) });
  game.tap('AutoButton');
  expect(game.text('Level')).toBe('Lv 20');
  game.watchUntil(() => game.text('Level') !== 'Lv 20');
  expect([game.text('AutoButton/Caption'), game.text('Level')]).toEqual(['Auto on', 'Lv 21']);
  expect(game.state.gold).toBeGreaterThan(5000);
});

it('says what a locked stage needs, over the battle and on the road panel', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 59, level: 100, stage: 59 }) });
  expect([game.text('WallNotice/Cause'), game.text('WallNotice/Advice')]).toEqual([
    'Boss 6 needs 5 wins over Green Viper',
    '5 more at Stage 6-9: the party sees to it',
  ]);
  game.tap('RoadTab');
  expect([game.texts('StageButton/Standing')[9], game.text('Lock/Words')]).toEqual([
    'Sealed',
    'Boss 6 needs 5 wins over Green Viper\n5 more at Stage 6-9: the party sees to it',
  ]);
});
