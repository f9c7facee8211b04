import { FEATURES } from '../../../assets/scripts/data/features';
import { LESSON_IDS, type LessonId } from '../../../assets/scripts/data/guide/lessons';
import { RANKS } from '../../../assets/scripts/data/realms';
import { RECRUIT } from '../../../assets/scripts/data/recruit';
import { advance, dispatch, newGame, type Game } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { nextGoal } from '../../../assets/scripts/rules/systems/guide/goals';
import { handOf } from '../../../assets/scripts/rules/systems/guide/lessons';
import { tendStory } from '../../../tools/bots/story';
import { makeBusyBase } from '../base/bases';
import { gameAt, reloaded } from '../scenario';

function taught(game: Game) {
  dispatch(game, { type: 'SetTeaching', on: false });
  return game;
}

function walled(game: Game) {
  game.state.road.wall = { cause: 'too_slow', farmStage: 1, retryAt: 30_000 };
  game.state.daily.signedIn = true;
  game.state.totals.recruited = RECRUIT.freeDraws;
  return taught(game);
}

function learning(game: Game, ...left: LessonId[]) {
  game.state.guide.claimed = LESSON_IDS.filter((id) => !left.includes(id));
  return game;
}

describe('a lesson', () => {
  it('pays only when it is done, and only once, even after a reload', () => {
    const game = gameAt({ gold: 25 });
    expect(dispatch(game, { type: 'ClaimLesson' })).toEqual({ reason: 'lesson_unfinished' });
    dispatch(game, { type: 'TrainParty', amount: 'max' });
    expect(nextGoal(game)).toMatchObject({ lesson: 'train', progress: { count: 3, of: 3 } });
    dispatch(game, { type: 'ClaimLesson' });
    expect(game.state.gold).toBe(75);
    expect(dispatch(reloaded(game), { type: 'ClaimLesson' })).toEqual({ reason: 'lesson_unfinished' });
  });

  it('gives way to the road when skipped, and comes back', () => {
    const game = taught(newGame(1));
    expect(nextGoal(game)).toMatchObject({ kind: 'companion', venue: 'train' });
    dispatch(game, { type: 'SetTeaching', on: true });
    expect(nextGoal(game)).toMatchObject({ lesson: 'train' });
  });

  it('waits until it can be done', () => {
    const game = gameAt({ stage: FEATURES.warehouse.opensAtStage + 1, party: { wukong: 12 } });
    game.state.guide.claimed = ['train', 'income'];
    expect(nextGoal(game).kind).not.toBe('lesson');
    addItem(game, { item: 'tiger_skin_kilt', count: 1 });
    expect(nextGoal(game)).toMatchObject({ lesson: 'wear', venue: 'warehouse' });
  });

  it('on Hold is followed by one that sets the party going again', () => {
    const game = learning(gameAt({ stage: 40 }), 'hold', 'march');
    const steps = [true, false].map((holding) => {
      const goal = nextGoal(game);
      dispatch(game, { type: 'SetHolding', holding });
      return [goal.lesson, goal.progress.count, dispatch(game, { type: 'ClaimLesson' })];
    });
    expect(steps).toEqual([
      ['hold', 0, undefined],
      ['march', 0, undefined],
    ]);
  });

  it('on the bench is done by a swap', () => {
    const party = { wukong: 1, tang_monk: 1, hunter_liu: 1, earth_god: 1, bajie: 1 };
    const game = learning(gameAt({ stage: 47, party, bench: ['erlang'] }), 'field');
    expect(nextGoal(game)).toMatchObject({ lesson: 'field', venue: 'party', progress: { count: 0 } });
    dispatch(game, { type: 'SwapHero', incoming: 'erlang', outgoing: 'hunter_liu' });
    expect(nextGoal(game)).toMatchObject({ lesson: 'field', progress: { count: 1 } });
  });

  it.each([
    ['gourd', 'sips', 1],
    ['focus', 'heavyBlows', 10],
  ] as const)('on the %s counts %s', (lesson, total, of) => {
    const game = learning(gameAt({ stage: 31 }), lesson);
    game.state.totals[total] = 1;
    expect(nextGoal(game)).toMatchObject({ lesson, progress: { count: 1, of } });
  });

  it.each([
    [82, 'sweep_once'],
    [83, undefined],
  ])('that is ignored stays on the line, but its hand lapses (best stage %i)', (cleared, hand) => {
    const game = learning(gameAt({ stage: cleared + 1 }), 'sweep');
    expect([nextGoal(game).lesson, handOf(game.state, 'sweep')]).toEqual(['sweep', hand]);
  });

  it('is not set for a save that is far past it', () => {
    expect(nextGoal(gameAt({ stage: 404 }))).toEqual({
      kind: 'boss',
      stage: 410,
      venue: 'train',
      progress: { count: 403, of: 410 },
    });
  });
});

describe('after the lessons, the goal is', () => {
  it('the next feature, when that is nearest', () => {
    const game = taught(gameAt({ stage: FEATURES.talents.opensAtStage }));
    expect(nextGoal(game)).toMatchObject({ kind: 'feature', feature: 'talents' });
  });

  it('incense at the cap, before an errand, while a stick takes a tenth of the gold at most', () => {
    const stage = Math.max(FEATURES.sweep.opensAtStage, FEATURES.story.opensAtStage) + 1;
    const game = walled(gameAt({ stage, gold: 5000, rank: 2, party: { wukong: RANKS[2].levelCap } }));
    game.state.daily.tickets = 0;
    expect(nextGoal(game)).toEqual({ kind: 'incense', venue: 'realms' });
    dispatch(game, { type: 'BurnIncense' });
    expect(nextGoal(game)).toMatchObject({ kind: 'lesson', venue: 'story' });
  });

  it('cores at the cap, then an errand while tickets return, then the breakthrough', () => {
    const stage = Math.max(FEATURES.sweep.opensAtStage, FEATURES.story.opensAtStage) + 1;
    const game = walled(gameAt({ stage, rank: 2, party: { wukong: RANKS[2].levelCap } }));
    expect(nextGoal(game)).toMatchObject({ kind: 'cores', venue: 'sweep' });
    game.state.daily.tickets = 0;
    expect(nextGoal(game)).toMatchObject({ lesson: 'one_quest', venue: 'story' });
    for (const stack of RANKS[3].cost) addItem(game, stack);
    expect(nextGoal(game)).toEqual({ kind: 'breakthrough', venue: 'realms' });
  });

  it('to go on, while the party is holding', () => {
    expect(nextGoal(taught(gameAt({ stage: 5, holding: true }))).kind).toBe('holding');
  });

  it('whatever lies unused, at a wall', () => {
    const game = walled(gameAt({ stage: 51 }));
    addItem(game, { item: 'tiger_skin_kilt', count: 1 });
    expect(nextGoal(game)).toEqual({ kind: 'unused', feature: 'warehouse', venue: 'warehouse' });
  });

  it('the cores that wait at the base: to collect, and then to refine', () => {
    const game = taught(gameAt({ stage: 201, rank: 6 }));
    makeBusyBase(game, 2);
    Object.assign(
      game.state.base.buildings.find(({ kind }) => kind === 'pill_furnace'),
      { job: 'blank_core', tray: 2 },
    );
    expect(nextGoal(game)).toEqual({ kind: 'collect', venue: 'wilds' });
    dispatch(game, { type: 'CollectAllTrays' });
    expect(nextGoal(game)).toEqual({ kind: 'refine', venue: 'wilds' });
    dispatch(game, { type: 'RefineCores' });
    expect(nextGoal(game).venue).toBe('train');
  });

  it('a rebirth at a late wall, and then its boons', () => {
    const game = walled(gameAt({ stage: 401 }));
    expect(nextGoal(game).kind).toBe('rebirth');
    dispatch(game, { type: 'Rebirth' });
    expect(nextGoal(game).kind).toBe('boon');
  });
});

it('gets a bot past the first wall in its first half hour, by the errands, even with lessons off', () => {
  const game = taught(newGame(1));
  const { state } = game;
  while (state.now < 30 * 60_000 && state.road.highestStage < 60) {
    advance(game, 1000);
    dispatch(game, { type: 'TrainParty', amount: 'max' });
    dispatch(game, { type: 'ClaimLesson' });
    dispatch(game, { type: 'BreakThrough' });
    if (state.road.highestStage < 59) continue;
    dispatch(game, { type: 'Sweep', stage: 50, tickets: 1 });
    tendStory(game);
  }
  expect([state.road.highestStage, state.realm.rank]).toEqual([60, 2]);
});
