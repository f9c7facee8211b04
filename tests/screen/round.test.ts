import { LESSON_IDS } from '../../assets/scripts/data/guide/lessons';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

it('has no button until the daily tasks open', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 40 }) });
  expect(game.shows('DoRound')).toBe(false);
});

it('does the round at one tap, lists all that it did and brought, and says so when nothing is left', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 64, rank: 1 }) });
  expect(game.shows('DoRound/Dot')).toBe(true);
  game.tap('DoRound');
  game.watch(300);
  expect(game.texts('RoundPopup/Chore')).toEqual([
    'Signed in: +20% income today',
    'Swept Boss 6 ×8',
    expect.stringMatching(/^Refined cores ×2: cheap to Lv \d+$/),
    expect.stringMatching(/^Tasks claimed: \d$/),
  ]);
  expect(game.texts('Gained/Name')).toContain('Wind Core');
  expect(game.text('RoundPopup/Gold/Value')).toMatch(/^\+[\d.]+K$/);
  game.press('ENTER');
  expect([game.shows('RoundPopup'), game.shows('DoRound/Dot')]).toEqual([false, false]);
  game.tap('DoRound');
  expect(game.toasts.pop()).toContain('The round is done');
});

it('is done by a tap on the goal line that offers it', async () => {
  const storage = saveWith({ cleared: 64, rank: 1 }, ({ state }) => {
    state.guide.claimed = LESSON_IDS.filter((id) => id !== 'sweep');
  });
  const game = await Sitting.open({ storage });
  expect(game.text('Slip/Words')).toBe('Tap Round, to sweep and claim at once');
  game.tap('Follow');
  expect([game.shows('RoundPopup'), game.state.totals.sweeps]).toEqual([true, 8]);
});
