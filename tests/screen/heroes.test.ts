import { HERO_IDS } from '../../assets/scripts/data/heroes';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

describe('training', () => {
  it('says what is missing, and changes nothing, until the gold is there', async () => {
    const game = await Sitting.open();
    expect([game.text('TrainButton/Caption'), game.text('TrainButton/Price')]).toEqual(['Need 11', '11']);
    expect(game.shows('TrainTab/Dot')).toBe(false);
    game.tap('TrainButton');
    expect(game.text('MessageToast/Text')).toBe('You need <color=#ffd75e>11 gold</color> more');
    expect(game.text('Level')).toBe('Lv 1');

    game.watchUntil(() => game.shows('TrainTab/Dot'), 3900);
    game.tap('TrainButton');
    expect(['Level', 'Attack', 'Hp', 'HUD/Gold'].map((path) => game.text(path))).toEqual(['Lv 2', '23', '179', '4']);
  });

  it('buys 10 levels, then as many as the gold covers', async () => {
    const game = await Sitting.open({ storage: saveWith({ gold: 1000 }) });
    game.tap('AmountButton');
    expect([game.text('TrainButton/Caption'), game.text('Price')]).toEqual(['Train +10', '485']);
    game.tap('TrainButton');
    game.tap('AmountButton');
    expect([game.text('AmountButton/Caption'), game.text('TrainButton/Caption')]).toEqual(['Max', 'Train +3']);
    game.tap('TrainButton');
    expect([game.text('Level'), game.text('HUD/Gold'), game.text('Bonus')]).toEqual(['Lv 14', '51', 'Income +10%']);
  });

  it('keeps the amount when the game is opened again', async () => {
    const storage = saveWith({ gold: 1000 });
    (await Sitting.open({ storage })).tap('AmountButton');
    expect((await Sitting.open({ storage })).text('TrainButton/Caption')).toBe('Train +10');
  });

  it('trains the whole party on one tap', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 8, gold: 40 }) });
    game.tap('TrainAllButton');
    expect([game.texts('Level'), game.text('HUD/Gold')]).toEqual([['Lv 2', 'Lv 2', 'Lv 2'], '7']);
    expect(game.texts('Joins')).toEqual(['Joins after Stage 2-5', 'Joins after Stage 3-5']);
  });

  it('repeats while the button is held, stops on letting go, and then takes a press that is no touch', async () => {
    const game = await Sitting.open({ storage: saveWith({ gold: 100_000 }) });
    game.hold(game.all('TrainButton')[0]);
    game.watch(2000);
    const { level } = game.state.party[0];
    game.host.touchEnd();
    game.watch(1000);
    expect(level).toBeGreaterThan(8);
    expect(game.state.party[0].level).toBe(level);
    game.all('TrainButton')[0].getComponent('TextButton').pressByKey();
    expect(game.state.party[0].level).toBe(level + 1);
  });

  it('buys nothing when a drag that starts on the button scrolls the list', async () => {
    const game = await Sitting.open({ storage: saveWith({ gold: 1000 }), width: 360, height: 640 });
    const { x, y } = game.all('TrainButton')[0].worldPosition;
    game.host.touchStart({ x, y });
    game.host.touchMove({ x, y: y + 30 });
    game.watch(1000);
    game.host.touchEnd();
    expect(game.state.party[0].level).toBe(1);
  });
});

describe('the party', () => {
  it("sets a hero's strategy, and the hero then holds the skill", async () => {
    const game = await Sitting.open();
    game.tap('PartyTab');
    game.tap('PartyRow');
    expect(game.text('SkillEffect')).toBe('Hits one foe for 312% damage');
    game.tap('StrategyButton');
    game.tap('bosses_first');
    expect(game.text('StrategyHint')).toBe('Saves the skill for boss fights.');
    game.tap('StrategyPopup/Close');
    expect(game.text('StrategyButton/Caption')).toBe('Bosses first');
    game.tap('Close');
    game.watch(3000);
    expect(game.text('PartyRow/Strategy')).toBe('Bosses first');
    expect(game.host.sounds).not.toContain('skill');
  });

  it('marks the tab when a companion reaches the bench, and swaps her in at the level of the one replaced', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 39, level: 50 }) });
    game.watchUntil(() => game.shows('PartyTab/Dot'));
    game.tap('PartyTab');
    expect(game.shows('PartyTab/Dot')).toBe(false);
    game.tap('PartyRow', 5);
    expect(game.text('HeroPopup/Standing')).toBe('Lv 50 on stepping in');
    game.tap('Companion2');
    expect(game.shows('HeroPopup')).toBe(false);
    game.tap('TrainTab');
    expect([game.texts('TrainingRow/Name')[2], game.texts('Level')[2]]).toEqual(['Dragon Horse', 'Lv 50']);
    expect(game.frameNames('HeroSlot/Picture')).toContain('dragon_horse');
  });

  it('shows a hero who has yet to join, without the choices', async () => {
    const game = await Sitting.open();
    game.tap('Greeting/Skip');
    game.tap('TrainingRow', 1);
    expect(game.text('HeroPopup/Standing')).toBe('Joins after Stage 1-3');
    expect([game.shows('Strategies'), game.shows('Swap')]).toEqual([false, false]);
  });

  it('lists every hero, and says how to get those not yet met', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 55 }) });
    game.tap('PartyTab');
    expect(game.all('PartyRow')).toHaveLength(HERO_IDS.length);
    expect(game.texts('PartyRow/Joins').slice(0, 2)).toEqual(['Joins after Boss 7', 'Recruit at the inn']);
  });

  it('shows what stars give, and breaks a stat down by its sources', async () => {
    const storage = saveWith({ cleared: 8 }, ({ state }) => {
      state.recruit.repeats.hunter_liu = 4;
      // In front, where his role adds no attack.
      state.party.splice(1, 0, ...state.party.splice(2, 1));
    });
    const game = await Sitting.open({ storage });
    game.tap('TrainingRow', 1);
    expect(game.text('StarPerk')).toBe('Attack +30%, HP +30%\nRepeats to the next star: 1');
    game.tap('StatsButton');
    expect(game.texts('StatRow/Caption').slice(0, 3)).toEqual(['Attack', 'Own, at Lv 1', 'Stars']);
    expect(game.texts('StatRow/Value').slice(0, 3)).toEqual(['18', '14', '×1.3']);
    expect(game.text('Passives')).toBe('Striker. On a kill: gives self +30% damage for\n4s');
  });

  it('saves a team on one tap, fields it on another, and saves over it only when asked', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 46 }) });
    game.tap('PartyTab');
    game.tap('Loadout1');
    game.tap('Place2');
    game.tap('Benched/HeroChoice');
    game.tap('Loadout2');
    game.tap('Loadout1');
    expect(game.state.party[1].id).toBe('tang_monk');
    expect([game.frameName('Loadout1'), game.frameName('Loadout2/Face1')]).toEqual([
      'button_jade',
      'portrait_dragon_horse',
    ]);
    game.tap('SaveButton');
    game.tap('Loadout2');
    expect(game.frameName('Loadout2/Face1')).toBe('portrait_tang_monk');
  });

  it("opens a hero's gear once the bag is open", async () => {
    const early = await Sitting.open({ storage: saveWith({ cleared: 8 }) });
    early.tap('TrainingRow', 1);
    expect(early.shows('GearButton')).toBe(false);

    const game = await Sitting.open({ storage: saveWith({ cleared: 10 }) });
    game.tap('TrainingRow', 1);
    game.tap('HeroPopup/GearButton');
    expect(game.all('GearPopup')[0].getComponent('GearPopup').heroId).toBe('tang_monk');
  });

  it('explains the five elements', async () => {
    const game = await Sitting.open();
    game.tap('PartyTab');
    game.tap('ElementsButton');
    expect(game.texts('Arrows/Word')).toEqual(['Metal', 'Wood', 'Earth', 'Water', 'Fire']);
  });
});
