import type { Game } from '../../assets/scripts/rules';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

const floating = (game: Sitting) => game.texts('FloatingWord/Word');

async function onTheTab(level: number) {
  const storage = saveWith({ cleared: 20, level: 20 }, ({ state }) => Object.assign(state.leader, { level, exp: 35 }));
  const game = await Sitting.open({ storage });
  game.tap('LeaderTab');
  return game;
}

function alone(change: (game: Game) => void) {
  return Sitting.open({ storage: saveWith({}, change) });
}

describe('the Wukong tab', () => {
  it('shows his level, EXP and points, and marks the three roots as learnable', async () => {
    const game = await onTheTab(4);
    expect(['Level', 'Exp', 'Points'].map((name) => game.text(`LeaderPanel/${name}`))).toEqual([
      'Level 4',
      'EXP 35 / 140',
      'Points: 3',
    ]);
    expect([game.progress('ExpBar'), game.all('Learnable').length]).toEqual([0.25, 3]);
  });

  it('learns a talent from its popup, which shows the change', async () => {
    const game = await onTheTab(2);
    game.tap('dead_weight');
    expect([game.text('Next/Perk'), game.text('Learn/Caption')]).toEqual(['Attack +8%', 'Learn. Points: 1 of your 1']);
    game.tap('Learn');
    expect(['Now/Perk', 'Next/Perk', 'Learn/Caption', 'dead_weight/Rank'].map((path) => game.text(path))).toEqual([
      'Attack +8%',
      'Attack +16%',
      'Points needed: 1. You have 0',
      '1/5',
    ]);
  });

  it('says what a locked talent needs', async () => {
    const game = await onTheTab(9);
    game.tap('wind_up');
    expect(game.text('Learn/Caption')).toBe('Needs rank 2 of Dead Weight');
  });

  it('learns the recommended talents in a tap, and refunds them in another', async () => {
    const game = await onTheTab(5);
    game.tap('Recommend');
    expect([game.text('stone_born/Rank'), game.text('Points')]).toEqual(['2/5', 'Points: 0']);
    game.tap('Refund');
    expect([game.text('stone_born/Rank'), game.text('Points')]).toEqual(['0/5', 'Points: 4']);
  });

  it('explains his rules with his present numbers', async () => {
    const game = await onTheTab(4);
    expect(game.text('GourdRule')).toMatch(/^3 of 3 sips left, each healing 30%/);
    expect(game.text('FocusRule')).toMatch(/^12 hits light all 4 pips .* 400% damage/);
    expect(game.text('DownRule')).toMatch(/35% HP.* 10s.* 3s/);
    expect(game.text('Gives')).toBe('Each level gives a talent point.\nFor the whole party: Attack +6%, HP +6%.');
  });

  it("sets when he drinks, and leads to the gourd's slots", async () => {
    const game = await onTheTab(4);
    game.tap('Under70');
    expect([game.state.leader.gourd.thresholdPercent, game.frameName('Under70')]).toEqual([70, 'button_jade']);
    game.tap('GourdSlots');
    expect(game.shows('GearPopup')).toBe(true);
  });
});

describe('the battlefield', () => {
  const pips = (game: Sitting) => [1, 2, 3, 4].map((pip) => game.frameName(`FocusPip${pip}`));

  it('lights the pips, and spends them on a heavy blow', async () => {
    const game = await alone(({ state }) => (state.leader.focusHundredths = 11_000));
    expect(pips(game)).toEqual(['pip_lit', 'pip_lit', 'pip_lit', 'pip_dark']);
    game.watch(1000);
    await game.host.settle();
    expect(pips(game)).toEqual(['pip_full', 'pip_full', 'pip_full', 'pip_full']);
    game.watchUntil(() => floating(game).includes('Heavy blow'), 1000);
    expect(pips(game)).toEqual(['pip_dark', 'pip_dark', 'pip_dark', 'pip_dark']);
    game.watch(200);
    expect(game.frameNames('EffectStroke')).toContain('crack');
  });

  it('gives a sip for a tap on the gourd', async () => {
    const game = await alone(({ heroes }) => (heroes[0].body.hp = 100));
    game.tap('Dock/Gourd');
    expect([game.text('Gourd/Sips'), game.state.fight.heroes[0].hp]).toEqual(['2/3', 148]);
  });

  it('asks for taps while he is down, and has him up after three', async () => {
    const game = await alone(({ state, heroes }) => {
      state.leader.gourd.thresholdPercent = 0;
      heroes[0].body.hp = 1;
    });
    expect(game.shows('Revive')).toBe(false);
    game.watchUntil(() => game.shows('Revive'));
    expect(game.text('Revive/Left')).toBe('Defeat in 3s');
    game.tap('Revive');
    expect(game.progress('Mended')).toBe(0.35);
    game.tap('Revive');
    game.tap('Revive');
    game.watch(100);
    expect([game.shows('Revive'), game.progress('HeroSlot/HpBar')]).toEqual([false, 1]);
  });

  it('shows a sheep as a sheep', async () => {
    const game = await alone(({ state }) => Object.assign(state.fight.enemies[0], { hp: 1, maxHp: 1 }));
    expect(game.frameName('Enemy/Picture')).toBe('sheep');
  });
});

it('toasts one level of a quick run of them', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 60, stage: 50, level: 120 }) });
  const toasts = new Set<string>();
  game.watchUntil(() => {
    for (const text of game.texts('MessageToast/Text')) if (text.includes('Wukong is level')) toasts.add(text);
    return game.state.leader.level === 4;
  });
  expect(toasts.size).toBe(1);
});
