import { FEATURES } from '../../../assets/scripts/data/features';
import { LESSON_IDS, type LessonId } from '../../../assets/scripts/data/guide/lessons';
import { RANKS } from '../../../assets/scripts/data/realms';
import { RECRUIT } from '../../../assets/scripts/data/recruit';
import { advance, dispatch, newGame, type Game } from '../../../assets/scripts/rules';
import { addItem } from '../../../assets/scripts/rules/party/warehouse/stock';
import { isTimeForRebirth, nextGoal } from '../../../assets/scripts/rules/systems/guide/goals';
import { handOf } from '../../../assets/scripts/rules/systems/guide/lessons';
import { meritOnRebirth } from '../../../assets/scripts/rules/systems/realms';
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
    [82, 'round'],
    [83, undefined],
  ])('that is ignored stays on the line, but its hand lapses (best stage %i)', (cleared, hand) => {
    const game = learning(gameAt({ stage: cleared + 1 }), 'sweep');
    expect([nextGoal(game).lesson, handOf(game.state, 'sweep')]).toEqual(['sweep', hand]);
  });

  it('is not set for a save that is far past it', () => {
    const game = gameAt({ stage: 404 });
    game.state.relics.settled = 5;
    expect(nextGoal(game)).toEqual({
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

  it('an act of the story that has just opened', () => {
    const goalAt = (stage: number) => {
      const game = taught(gameAt({ stage }));
      game.state.story.heard = ['prologue', 'last_bundle_done'];
      game.state.relics.settled = 5;
      return nextGoal(game);
    };
    expect([goalAt(271).kind, goalAt(272)]).toEqual(['boss', { kind: 'act', act: 'cart', venue: 'story' }]);
  });

  it('incense at a wall, before an errand, while a stick takes a tenth of the gold at most', () => {
    const stage = Math.max(FEATURES.sweep.opensAtStage, FEATURES.story.opensAtStage) + 1;
    const game = walled(gameAt({ stage, gold: 5000, rank: 2, party: { wukong: 50 } }));
    game.state.daily.tickets = 0;
    expect(nextGoal(game)).toEqual({ kind: 'incense', venue: 'realms' });
    dispatch(game, { type: 'BurnIncense' });
    expect(nextGoal(game)).toMatchObject({ kind: 'lesson', venue: 'story' });
  });

  it('pills that would move the knee, unless the party can win the breakthrough that would end them', () => {
    const goalAt = (level: number) => {
      const game = taught(gameAt({ stage: 45, rank: 0, party: { wukong: level } }));
      addItem(game, { item: 'realm_pill', count: 1 });
      return nextGoal(game).kind;
    };
    expect([goalAt(30), goalAt(70)]).toEqual(['pills', 'breakthrough']);
  });

  it('no rebirth while much gold lies in dear levels', () => {
    const game = walled(gameAt({ stage: 401, rank: 12, party: { wukong: RANKS[12].knee + 50 } }));
    expect(isTimeForRebirth(game)).toBe(false);
    game.state.realm.rank = 13;
    expect(isTimeForRebirth(game)).toBe(true);
  });

  it('a rebirth even then, once it would nearly double all the merit earned', () => {
    const game = walled(gameAt({ stage: 401, rank: 12, party: { wukong: RANKS[12].knee + 35 } }));
    const gain = meritOnRebirth(game.state);
    const isTimeWith = (meritEarned: number) => {
      game.state.realm.meritEarned = meritEarned;
      return isTimeForRebirth(game);
    };
    expect([isTimeWith(Math.round(gain / 2)), isTimeWith(gain)]).toEqual([true, false]);
  });

  it('to go on, while the party is holding', () => {
    expect(nextGoal(taught(gameAt({ stage: 5, holding: true }))).kind).toBe('holding');
  });

  it('whatever lies unused, at a wall', () => {
    const game = walled(gameAt({ stage: 51 }));
    addItem(game, { item: 'tiger_skin_kilt', count: 1 });
    expect(nextGoal(game)).toEqual({ kind: 'unused', feature: 'warehouse', venue: 'warehouse' });
  });

  it('a rebirth at a late wall, and then its boons', () => {
    const game = walled(gameAt({ stage: 401 }));
    expect(nextGoal(game).kind).toBe('rebirth');
    dispatch(game, { type: 'Rebirth' });
    expect(nextGoal(game).kind).toBe('boon');
  });

  it('a relic while one is on offer, and then the goal of the vow, at which no rebirth is suggested', () => {
    const game = gameAt({ stage: 181, cleared: 400 });
    game.state.road.reached = 180;
    game.state.vow = { id: 'no_doctor', tier: 1 };
    expect(nextGoal(game).kind).toBe('relic');
    game.state.relics.settled = 2;
    expect(nextGoal(game)).toMatchObject({ kind: 'vow', vow: 'no_doctor', progress: { count: 180 } });
    expect(isTimeForRebirth(walled(game))).toBe(false);
  });
});

it('leads a player who only trains and follows it to the first breakthrough within ten minutes', () => {
  const game = taught(newGame(1));
  while (game.state.now < 10 * 60_000) {
    advance(game, 1000);
    dispatch(game, { type: 'TrainParty', amount: 'max' });
    const { kind } = nextGoal(game);
    if (kind === 'refine') dispatch(game, { type: 'RefineCores' });
    if (kind === 'breakthrough') dispatch(game, { type: 'BreakThrough' });
  }
  expect(game.state.realm.rank).toBe(1);
});
