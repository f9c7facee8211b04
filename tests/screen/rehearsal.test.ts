import { FEATURES } from '../../assets/scripts/data/features';
import { HERO_IDS } from '../../assets/scripts/data/heroes';
import { REMATCH_STRENGTHS } from '../../assets/scripts/data/rematchStrengths';
import { createGame, decodeSave, rehearse } from '../../assets/scripts/rules';
import { newHero } from '../../assets/scripts/rules/party/state';
import { saveWith, SLOT_A } from './saves';
import { Sitting } from './Sitting';
import { behindDoor } from './visits';

const TRIALS_MS = 1000;

/** Holding the stage before, so that the road stays out of it. */
function before(boss: number, level: number) {
  return saveWith({ cleared: boss - 1, level, stage: boss - 1 }, ({ state }) => (state.road.holding = true));
}

/** The first level at which some trials are won and some lost is searched for, since it hangs on the tables. */
function onTheEdge(boss: number) {
  for (let level = 1; ; level++) {
    const storage = before(boss, level);
    if (rehearse(createGame(decodeSave(storage.get(SLOT_A)).save.state), { stage: boss, trials: 5 }).wins > 0)
      return storage;
  }
}

async function rehearsing(storage: Map<string, string>) {
  const game = await behindDoor('rehearsal', storage);
  game.watch(TRIALS_MS);
  return game;
}

const percent = (text: string) => parseInt(text, 10);
const partyOf = (game: Sitting) => game.state.party.map(({ id }) => id);

it('opens on the next boss, and says of a hopeless fight who falls and what is left of the foe', async () => {
  const game = await rehearsing(before(90, 1));
  expect(['Foe/Stats', 'Prospect/Chance', 'Prospect/Wins', 'Prospect/Losses'].map((path) => game.text(path))).toEqual([
    'Boss 9',
    '0%',
    'No win in 200 trials',
    expect.stringMatching(/^Wiped out, foe at (99|100)%$/),
  ]);
  expect(game.text('Place2/Falls')).toBe('100%');
  expect(game.shows('Chart/Fall5')).toBe(true);
  game.tap('SeeWin');
  expect([game.toasts[0], game.shows('ReplayPopup')]).toEqual(['There is no win to see in 200 trials', false]);
});

it('tries a swap without touching the party, keeps the promise beside it, and fields it with one tap', async () => {
  const game = await rehearsing(onTheEdge(90));
  const [party, chance] = [partyOf(game), percent(game.text('Prospect/Chance'))];
  const incoming = game.state.bench[0].id;
  game.tap('Place3');
  game.watch(TRIALS_MS);
  const promised = game.text('TryoutRow/Measure') === 'to win' ? percent(game.text('TryoutRow/Gain')) : 0;
  game.tap('TryoutRow');
  game.watch(TRIALS_MS);
  expect(percent(game.text('Prospect/Chance'))).toBe(chance + promised);
  expect([game.frameName('Place3/Portrait'), game.shows('BeforeKey')]).toEqual([`portrait_${incoming}`, true]);
  expect(partyOf(game)).toEqual(party);

  game.tap('Place3');
  game.tap('StrategyTab');
  game.tap('TryoutRow', game.texts('TryoutRow/Name').indexOf('Bosses first'));
  game.tap('RehearsalPopup/Main');
  expect(game.state.party[2]).toMatchObject({ id: incoming, strategy: 'bosses_first' });
  expect(game.shows('Undo')).toBe(false);
});

it('moves the leader but never benches him, and undoes the move', async () => {
  const game = await rehearsing(before(90, 1));
  game.tap('Place1');
  game.tap('SwapTab');
  expect(game.shows('TryoutRow')).toBe(false);
  game.tap('MoveTab');
  game.tap('TryoutRow', 3);
  expect(game.frameName('Place5/Portrait')).toBe('portrait_wukong');
  game.tap('Undo');
  expect(game.frameName('Place1/Portrait')).toBe('portrait_wukong');
});

it('replays one and the same fight when watched at 4× or skipped, while the road runs on', async () => {
  const game = await rehearsing(onTheEdge(90));
  const { now } = game.state;
  game.tap('SeeWin');
  game.tap('Speed4');
  game.watch(2000);
  expect(game.text('ReplayPopup/Timer')).toBe('24s');
  game.watchUntil(() => game.shows('Ending'), 8000);
  const watched = game.text('Upshot');
  expect([game.text('Outcome'), percent(game.text('ReplayPopup/EnemyHp'))]).toEqual(['Won', 0]);
  expect(game.state.now - now).toBeGreaterThanOrEqual(2000);

  game.tap('Skip');
  expect([game.shows('Ending'), game.text('ReplayPopup/Timer')]).toEqual([false, '30s']);
  game.tap('Skip');
  expect(game.text('Upshot')).toBe(watched);
});

it('turns to both fights of a late breakthrough, and fields the second party apart from the first', async () => {
  const storage = saveWith({ cleared: 500, rank: 20 }, ({ state }) => {
    const met = [...state.party, ...state.bench].map(({ id }) => id);
    state.bench.push(...HERO_IDS.filter((id) => !met.includes(id)).map(newHero));
  });
  const game = await rehearsing(storage);
  const party = partyOf(game);
  game.tap('NextFoe');
  game.tap('NextFoe');
  expect(game.text('RehearsalPopup/Foe/Stats')).toMatch(/second fight$/);
  game.tap('Place1');
  game.tap('MoveTab');
  game.tap('TryoutRow');
  const tried = [1, 2, 3, 4, 5].map((place) => game.frameName(`RehearsalPopup/Place${place}/Portrait`));
  game.tap('RehearsalPopup/Main');
  expect(game.state.realm.secondParty.map((id) => `portrait_${id}`)).toEqual(tried);
  expect(partyOf(game)).toEqual(party);
});

it("names a boss's rule over the fight, spells it out on a tap, and leads on to its rehearsal", async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 89, level: 1 }) });
  const name = game.text('RuleNames').split(' · ')[0];
  game.tap('BossRules');
  expect(game.text('FoePopup/Rules')).toMatch(new RegExp(`^${name}: .`));
  game.tap('FoePopup/Rehearse');
  expect(game.text('RehearsalPopup/Foe/Stats')).toBe('Boss 9');
});

it("offers no rehearsal on an enemy's card until it opens", async () => {
  const { opensAtStage } = FEATURES.rehearsal;
  for (const [cleared, offered] of [
    [opensAtStage - 1, false],
    [opensAtStage, true],
  ] as const) {
    const game = await Sitting.open({ storage: saveWith({ cleared }) });
    game.tap('RoadTab');
    expect(game.shows('EnemyCard/Rehearse')).toBe(offered);
  }
});

it('fights a rematch from its rehearsal, shows the decider, and goes on to the next tier if it was won', async () => {
  const game = await Sitting.open({
    storage: saveWith({ cleared: 200 }, ({ state }) => state.rematchTiers.fill(5, 1, 3)),
  });
  jest.replaceProperty(REMATCH_STRENGTHS as number[][], 0, [1, 100_000]);
  await game.travel('InnTab', 'Doors/rematch');
  expect(['AllTiers', 'Yield', 'Region1/Count'].map((path) => game.text(path))).toEqual(['10 / 405', '+5%', '10 / 45']);
  game.tap('Region1');
  expect(game.texts('Page/Next').slice(0, 2)).toEqual(['Try tier 1', 'Laid to rest']);
  game.tap('Shade1');
  for (const upshot of ['Tier 1 is yours, 3 to 0', 'Lost, 0 to 3. Another try is free']) {
    game.tap('RehearsalPopup/Main');
    game.tap('Skip');
    expect(game.text('Upshot')).toBe(upshot);
    game.tap('ReplayPopup/Close');
    expect(game.text('RehearsalPopup/Foe/Stats')).toBe('Rematch, tier 2 · all at Lv 30');
  }
  expect(game.text('AllTiers')).toBe('11 / 405');
});
