import { FEATURES } from '../../assets/scripts/data/features';
import { checkTrialCode, decodeSave, encodeSave, exportSave, stateHash, trialOn } from '../../assets/scripts/rules';
import { attempt } from '../../assets/scripts/rules/systems/dayTrial';
import { DAY, modelOn, plainOn, resealed } from '../rules/dayTrial/trials';
import { saveWith } from './saves';
import { clock, type Sitting } from './Sitting';
import { behindDoor } from './visits';

/** On `DAY`, in any time zone. */
function atTheTrial(hour = 0, minute = 0, second = 0) {
  clock.now = new Date(2030, 0, 1, hour, minute, second).getTime();
  const storage = saveWith({ cleared: FEATURES.day_trial.opensAtStage, stage: 1 }, ({ state }) => {
    state.road.holding = true;
  });
  for (const [slot, text] of storage) storage.set(slot, encodeSave({ ...decodeSave(text).save, savedAt: clock.now }));
  return behindDoor('day_trial', storage);
}

function fight(game: Sitting) {
  game.tap('DayTrialPopup/Fight');
  game.tap('ReplayPopup/Skip');
  const upshot = game.text('ReplayPopup/Upshot');
  game.tap('ReplayPopup/Close');
  return upshot;
}

const scoreShown = (game: Sitting) => Number(game.text('DayTrialPopup/Scores/Score'));
const modelAttempt = (day: number) => attempt(trialOn(day), modelOn(day));

it('keeps the promise beside a swap and a piece, records only a fight, and copies the best', async () => {
  const game = await atTheTrial();
  game.tap('Copy');
  expect([game.toasts.pop(), game.host.clipboard]).toEqual(['No score yet today: fight first', '']);
  const first = scoreShown(game);
  expect([fight(game), game.all('Tick').length]).toEqual([`Score: ${first}`, 1]);

  for (const [place, row] of [
    ['Place3', 0],
    ['Piece1', 1],
  ] as const) {
    const before = scoreShown(game);
    game.tap(place);
    game.watch(600);
    const promised = Number(game.texts('TryoutRow/Gain')[row]);
    game.tap('TryoutRow', row);
    expect(scoreShown(game)).toBe(before + promised);
  }
  expect(game.text('Scores/Best')).toBe(`Best today: ${first}`);

  const best = Math.max(first, scoreShown(game));
  fight(game);
  game.tap('MyBest');
  game.tap('Copy');
  expect([scoreShown(game), checkTrialCode(game.host.clipboard).attempt.score]).toEqual([best, best]);
});

it('replays a pasted code, and sets it beside the best of its own date', async () => {
  const game = await atTheTrial();
  const verdictOn = (day: number) => {
    const { code, score, entry } = modelAttempt(day);
    game.paste('DayTrialPopup/Paste', `Ann 12:03\n“${code}”`);
    game.tap('ReplayPopup/Skip');
    expect([game.text('ReplayPopup/Outcome'), game.text('ReplayPopup/Upshot')]).toEqual(['Won', `Score: ${score}`]);
    game.tap('ReplayPopup/Close');
    expect(game.frameName('RivalPopup/Place1/Portrait')).toBe(`portrait_${entry.party[0]}`);
    const verdict = [game.text('Yours/Score'), game.text('RivalPopup/Verdict').replace(/\n/g, ' ')];
    game.tap('RivalPopup/Close');
    return verdict;
  };
  expect(verdictOn(DAY)).toEqual(['-', "You have not fought today's trial yet."]);
  expect([game.state.dayTrial.bests, game.state.totals.dayTrials]).toEqual([[], 0]);

  fight(game);
  const own = attempt(trialOn(DAY), plainOn(DAY)).score;
  expect([DAY, DAY - 1, DAY + 1].map(verdictOn)).toEqual([
    [String(own), `They lead by ${modelAttempt(DAY).score - own}.`],
    ['-', expect.stringContaining('That day is over')],
    ['-', expect.stringContaining('has not come here yet')],
  ]);
});

it('names what is wrong with a paste, and changes nothing', async () => {
  const game = await atTheTrial();
  const { code } = modelAttempt(DAY);
  const before = stateHash(game.state);
  for (const [text, cause] of [
    [code.slice(0, 40), 'the code is cut off'],
    [code.replace(/-\d/, '-9'), 'the code has been edited'],
    [resealed(code, (fields) => (fields[3] = '0000000')), 'another version of the rules'],
    [exportSave({ serial: 1, savedAt: 0, state: game.state }), 'this is a save'],
    ['<b>hello</b>', "no trial's code"],
    [code.padEnd(500_000), 'over the limit of 10000 characters'],
  ]) {
    game.paste('DayTrialPopup/Paste', text);
    expect(game.toasts.pop()).toContain(cause);
  }
  expect([game.shows('ReplayPopup'), stateHash(game.state)]).toEqual([false, before]);
});

it("turns to the new trial at midnight, and closes the list of changes to yesterday's party", async () => {
  const game = await atTheTrial(23, 59, 59);
  const score = scoreShown(game);
  fight(game);
  game.tap('Place1');
  game.watch(1500);
  expect([game.shows('TryoutPopup'), game.all('Tick').length]).toEqual([false, 0]);
  expect(['DayTrialPopup/Foe/Stats', 'Scores/Best', 'History'].map((path) => game.text(path))).toEqual([
    expect.stringMatching(/^2030-01-02 /),
    'Not fought yet today',
    `Best on 2030-01-01: ${score}`,
  ]);
});

it('refuses a fight that is tapped just after midnight, before the screen has turned', async () => {
  const game = await atTheTrial(23, 59, 59);
  clock.now += 1000;
  game.tap('DayTrialPopup/Fight');
  expect([game.shows('ReplayPopup'), game.state.dayTrial.bests]).toEqual([false, []]);
  expect(game.toasts.pop()).toContain("not today's trial");
});
