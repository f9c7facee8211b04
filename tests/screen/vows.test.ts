import type { VowId } from '../../assets/scripts/data/vows';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { placeAtStage } from '../../assets/scripts/rules/engine';
import { saveWith } from './saves';
import { clock, Sitting } from './Sitting';
import { behindDoor } from './visits';

/** The leader, Tripitaka, Hunter Liu, the Earth God and Bajie; and three on the bench. */
function saveAt(cleared: number, level: number, change?: (game: Game) => void) {
  return saveWith({ cleared, level, stage: cleared }, (game) => {
    game.state.road.holding = true;
    change?.(game);
  });
}

function boundAt(stage: number, id: VowId) {
  return ({ state }: Game) => {
    state.vow = { id, tier: 1 };
    Object.assign(state.road, { stage, reached: stage - 1 });
    placeAtStage(state, stage);
  };
}

async function openVows(storage: Map<string, string>) {
  const game = await behindDoor('vows', storage);
  game.watch(100);
  return game;
}

it('says what a vow forbids, asks and pays, whom it would replace and how far the party would get, and takes it', async () => {
  const game = await openVows(saveAt(180, 300));
  expect(game.texts('Vows/Standing').slice(0, 2)).toEqual(['Tier 1 open', 'At Boss 23']);

  game.tap('Vows/no_doctor');
  game.watch(3000);
  expect(['Goal', 'Restriction', 'Reward'].map((name) => game.text(`Tier1/${name}`))).toEqual([
    'Tier 1: clear Boss 19',
    'No Healer may fight',
    expect.stringMatching(/^Pays: Tickets sweep/),
  ]);
  expect(game.text('Outlook/Party')).toBe('Out at the rebirth: Tripitaka. In: Nezha');
  expect(game.text('Outlook/Reach')).toMatch(/would reach the\sgoal/);

  game.tap('Choose');
  expect([game.shows('VowTiersPopup'), game.text('VowPopup/Next'), game.state.vows.next]).toEqual([
    false,
    'Next life: No Doctor, tier 1',
    'no_doctor',
  ]);
});

it('shows how far the goal is, and gives the vow up only after asking', async () => {
  const game = await openVows(saveAt(180, 100, boundAt(178, 'no_doctor')));
  expect(game.text('ThisLife/Left')).toBe('Stages to Boss 19: 13');
  game.tap('GiveUp');
  expect(game.state.vow).not.toBeNull();
  game.tap('Yes');
  expect([game.state.vow, game.shows('ThisLife/Free')]).toEqual([null, true]);
});

it('shows who sits out, and names the vow in refusing a saved team', async () => {
  const storage = saveAt(300, 100, (game) => {
    game.state.recruit.loadouts[0] = [{ id: 'nezha', strategy: 'when_ready', gear: [] }];
    dispatch(game, { type: 'Arrange', party: ['bajie', 'hunter_liu', 'earth_god', 'tang_monk', 'wukong'] });
    game.state.recruit.loadouts[0].unshift({ id: 'wukong', strategy: 'when_ready', gear: [] });
    boundAt(200, 'plain_folk')(game);
  });
  const game = await Sitting.open({ storage });
  game.tap('PartyTab');
  expect(game.texts('Board/Word').filter((word) => word === 'Sits out')).toHaveLength(2);
  game.tap('Loadout1');
  expect(game.toasts.join()).toContain('Your vow, Plain Folk, bars Nezha');
});

it('tells once of a vow that was kept while away, after the report, with the switch that it earned', async () => {
  const game = await Sitting.open({ storage: saveAt(190, 400, boundAt(190, 'no_doctor')) });
  clock.now += 10 * 60_000;
  game.watchUntil(() => game.shows('OfflineRewardPopup'));
  game.watch(200);
  expect(game.shows('VowKeptPopup')).toBe(false);

  game.tap('Collect');
  game.watchUntil(() => game.shows('VowKeptPopup'), 1000);
  expect(game.text('VowKeptPopup/Vow')).toBe('No Doctor, tier 1');
  game.tap('VowKeptPopup/Habit');
  game.tap('VowKeptPopup/Done');
  game.watch(500);
  expect([game.shows('VowKeptPopup'), game.state.vows.untold, game.state.vows.habits]).toEqual([false, [], ['sweep']]);
});

it('offers a second row of saved teams as vows earn them', async () => {
  const storage = saveAt(500, 100, ({ state }) => (state.vows.kept = { plain_folk: 1 }));
  const game = await Sitting.open({ storage });
  game.tap('PartyTab');
  expect([game.shows('Loadout4'), game.shows('Loadout5')]).toEqual([true, false]);
  game.tap('Loadout4');
  expect(game.state.recruit.loadouts[3]).toHaveLength(5);
});
