import { ACHIEVEMENT_IDS } from '../../assets/scripts/data/daily/achievements';
import { DAY_MS } from '../../assets/scripts/data/tuning';
import { stateHash } from '../../assets/scripts/rules';
import { countOf } from '../../assets/scripts/rules/party/warehouse/stock';
import { saveWith, START } from './saves';
import { clock, Sitting } from './Sitting';
import { behindDoor } from './visits';

async function visit(door: string, storage: Map<string, string>) {
  const game = await behindDoor(door, storage);
  game.watch(300);
  return game;
}

const toasts = (game: Sitting) => game.toasts.join('\n');

describe('the daily popup', () => {
  it('signs in once a day, and says what that paid', async () => {
    const game = await visit('daily', saveWith({ cleared: 50 }));
    game.tap('SignIn');
    expect(toasts(game)).toContain('Received: Recruit Token ×2');
    expect(game.text('Bonus')).toBe('Income is up 20% until midnight.');
    game.tap('SignIn');
    expect(toasts(game)).toContain('You have signed in today');
    expect(countOf(game.state, 'recruit_token')).toBe(2);
  });

  it("turns over at the device's own midnight, without a toast, and keeps what was finished", async () => {
    clock.now = new Date(START + DAY_MS).setHours(23, 59, 58);
    const game = await Sitting.open({ storage: saveWith({ cleared: 50 }) });
    game.tap('Collect');
    game.tap('InnTab');
    game.tap('Doors/daily');
    game.watch(300);
    game.tap('SignIn');
    game.tap('ClaimAll');
    game.state.totals.kills += 150;
    game.state.totals.crits += 80;
    const before = toasts(game);
    game.watch(1500);
    expect(game.text('SignIn/Caption')).toBe('Back tomorrow');
    game.watch(1000);
    expect(game.text('SignIn/Caption')).toBe('Sign in');
    expect(game.text('Kept')).toMatch(/^With \d from earlier days$/);
    expect(before).toContain(toasts(game));
  });

  it('names a prize when its card is tapped', async () => {
    const game = await visit('daily', saveWith({ cleared: 50 }));
    game.tap('Tile6');
    const first = toasts(game);
    game.tap('Task6');
    expect([first, toasts(game)].sort()).toEqual(['Pays Realm Pill ×6', 'Pays Sweep tickets ×2']);
  });

  it('claims a finished task from its row', async () => {
    const game = await visit('daily', saveWith({ cleared: 50 }));
    game.tap('SignIn');
    expect(game.all('DailyPopup/Claim')).toHaveLength(1);
    game.tap('DailyPopup/Claim');
    expect(game.texts('DailyPopup/Progress')).toContain('Claimed');
    expect(game.text('ClaimAll/Caption')).toBe('Nothing to claim');
  });

  it('changes nothing when the game opens again on the same day', async () => {
    const storage = saveWith({ cleared: 50 });
    const game = await Sitting.open({ storage });
    game.host.hide();
    const hash = stateHash(game.state);
    expect(stateHash((await Sitting.open({ storage })).state)).toBe(hash);
  });
});

describe('the sweep popup', () => {
  it('opens on the best boss, and shows what a sweep brought', async () => {
    const game = await visit('sweep', saveWith({ cleared: 105, rank: 1 }));
    expect(game.text('Chosen')).toMatch(/^Boss 10 · /);
    game.tap('Actions/All');
    expect(game.text('Need')).toBe('Cores 6/2\nfor one more cheap level');
    expect(game.text('Summary')).toMatch(/^×6 brought \d+K gold/);
    expect([game.frameName('SweepLoot/Icon'), game.text('SweepLoot/Count')]).toEqual(['core_flowing_sands', '×6']);
    expect([game.text('Tickets'), game.text('NextTicket')]).toEqual(['Tickets 0 / 48', 'Next in 30min']);
    game.tap('Actions/One');
    expect(toasts(game)).toContain('Not enough tickets');
  });

  it('offers any cleared stage and no other, and finds its way back', async () => {
    const game = await visit('sweep', saveWith({ cleared: 58, rank: 0 }));
    game.tap('Picker/Next');
    game.tap('Stage2');
    game.tap('Stage9');
    expect(toasts(game)).toContain('Only a stage that you have cleared');
    expect(game.text('Pays')).toContain('10.4K gold');
    expect(game.text('Offer/Core')).toBe('Only bosses give cores');
    game.tap('Find');
    expect(game.text('Offer/Core')).toBe('And Wind Core ×1');
  });
});

describe('achievements', () => {
  it('are claimed one by one or all at once', async () => {
    const game = await visit('achievements', saveWith({ cleared: 120, rank: 1 }));
    expect([game.text('Feat1/Name'), game.text('Feat2/Goal')]).toEqual(['Shoes Still New', 'Beat Yellow Wind']);
    game.tap('Feat1/Claim');
    expect(game.state.daily.achievements).toEqual(['shoes_still_new']);
    game.tap('ClaimAll');
    expect(game.state.daily.achievements).toContain('through_the_paper');
    expect(game.shows('AchievementPopup/Claim')).toBe(false);
  });

  it('are all listed when won, each with its medal and its goal, in seven rows', async () => {
    const storage = saveWith({ cleared: 120 }, ({ state }) => state.daily.achievements.push(...ACHIEVEMENT_IDS));
    const game = await visit('achievements', storage);
    expect(game.text('Empty')).toBe('There is nothing left to put on record.');
    game.tap('WonTab');
    const seen = new Set<string>();
    const { x, y } = game.all('Feats/Scroller')[0].worldPosition;
    game.host.touchStart({ x, y });
    for (let step = 0; step < ACHIEVEMENT_IDS.length / 4; step++) {
      game.host.touchMove({ x, y: y + step * 600 });
      game.host.frame(0);
      for (const medal of game.frameNames('Feats/Medal')) seen.add(medal);
      expect(game.texts('Feats/Goal').join()).not.toMatch(/undefined|\b1 \w+s\b/);
    }
    expect([...seen].sort()).toEqual([...ACHIEVEMENT_IDS].sort());
    expect(game.all('Track')[0].children).toHaveLength(7);
  });

  it('have the statistics beside them', async () => {
    const storage = saveWith({ cleared: 120 }, ({ state }) => (state.totals.sweeps = 1234));
    const game = await visit('achievements', storage);
    game.tap('StatisticsTab');
    expect([game.text('sweeps/Caption'), game.text('sweeps/Value')]).toEqual(['Sweeps', '1,234']);
  });

  it('have a time played that runs on, second by second', async () => {
    const game = await visit('achievements', saveWith({ cleared: 120 }));
    game.tap('StatisticsTab');
    const readings = new Set<string>();
    for (let second = 0; second < 6; second++) {
      game.watch(1000);
      readings.add(game.text('time/Value'));
    }
    expect(readings.size).toBe(6);
  });

  it('are toasted once, and together when they come together', async () => {
    const game = await Sitting.open({
      storage: saveWith({ cleared: 120, stage: 1 }, ({ state }) => (state.road.holding = true)),
    });
    const announced = () => toasts(game).match(/.*won.*/g);
    game.watch(5200);
    expect(announced()).toBeNull();
    game.state.totals.sweeps = 10;
    game.watch(5000);
    expect(announced()).toEqual(['Feat won: Mind the Ants. Claim it at the Inn']);
    game.state.totals.sweeps = 1500;
    game.watch(5000);
    expect(announced()).toEqual(['2 feats won. Claim them at the Inn']);
  });

  it('are not toasted before their feature opens', async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 50 }) });
    game.state.totals.sweeps = 10;
    game.watch(5200);
    expect(toasts(game)).not.toContain('Claim');
  });
});
