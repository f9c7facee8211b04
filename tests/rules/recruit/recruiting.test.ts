import { HERO_IDS, HEROES } from '../../../assets/scripts/data/heroes';
import { createGame, dispatch } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { hasDraw } from '../../../assets/scripts/rules/systems/recruit/recruiting';
import { starProgress } from '../../../assets/scripts/rules/systems/recruit/stars';
import { recruit as drawAll, tendParty } from '../../../tools/bots/recruit';
import { gameAt, loadedDice, reloaded, saveOf, watch } from '../scenario';
import { atTheInn, recruited } from './inn';

describe('recruiting', () => {
  it('opens at stage 46', () => {
    const refusal = dispatch(gameAt({ cleared: 45 }), { type: 'Recruit', draws: 1 });
    expect(refusal).toEqual({ reason: 'feature_closed', feature: 'recruit' });
  });

  it('is free three times, and then takes a token', () => {
    const game = atTheInn();
    expect(hasDraw(game.state)).toBe(true);
    expect(recruited(game, 1, 4)).toHaveLength(3);
    expect(hasDraw(game.state)).toBe(false);
  });

  it('takes the free draws off the price of ten', () => {
    const game = atTheInn({ tokens: 8 });
    expect(recruited(game, 10)).toHaveLength(10);
    expect(countOf(game.state, 'recruit_token')).toBe(1);
  });

  it.each([
    [10, { reason: 'not_enough_items', item: 'recruit_token', missing: 1 }],
    [0, { reason: 'no_such_batch' }],
    [-1, { reason: 'no_such_batch' }],
    [1.5, { reason: 'no_such_batch' }],
  ])('refuses %d draws for six tokens, and changes nothing', (draws, refusal) => {
    const game = atTheInn({ tokens: 6 });
    const before = saveOf(game);
    expect(dispatch(game, { type: 'Recruit', draws })).toEqual(refusal);
    expect(saveOf(game)).toBe(before);
  });

  it.each([1, 2, 3])('comes to the same by ones as by tens, with seed %d', (seed) => {
    const [byOnes, byTens] = [atTheInn({ tokens: 200, seed }), atTheInn({ tokens: 200, seed })];
    expect(recruited(byOnes, 1, 200)).toEqual(recruited(byTens, 10, 20));
    expect(byOnes.state).toEqual(byTens.state);
  });

  it('draws the same heroes after a reload and some fighting', () => {
    const game = atTheInn({ tokens: 60 });
    recruited(game, 1, 7);
    const later = reloaded(game);
    watch(later, 10_000);
    expect(recruited(later, 10, 5)).toEqual(recruited(game, 10, 5));
  });

  it('never brings a companion who is still to join along the road', () => {
    const drawn = recruited(atTheInn({ tokens: 2000 }), 10, 200).map(({ heroId }) => heroId);
    expect(HERO_IDS.filter((id) => !drawn.includes(id))).toEqual(['wukong', 'dragon_horse', 'sha_wujing', 'nezha']);
  });
});

describe('repeats', () => {
  it('earn a common five stars in seven, and are then refunded', () => {
    const game = createGame(atTheInn({ tokens: 6 }).state, loadedDice(0));
    const stars = recruited(game, 1, 9).map((arrival) =>
      arrival.kind === 'repeat' ? arrival.progress.stars : arrival.kind,
    );
    expect(stars).toEqual([1, 2, 3, 3, 4, 4, 5, 'refund', 'refund']);
    expect(game.state.recruit).toMatchObject({ repeats: { hunter_liu: 7 }, refundPercent: 40 });
  });

  it('give a tenth more attack and HP for each star', () => {
    const game = gameAt({ party: { wukong: 1, hunter_liu: 1 } });
    game.state.recruit.repeats.hunter_liu = 4;
    expect(starProgress(game.state, 'hunter_liu')).toEqual({ stars: 3, next: { held: 1, needed: 2 } });
    expect(reloaded(game).heroes[1]).toMatchObject({ attack: 18, maxHp: 130 });
  });

  it('give back some tokens once every star is earned, but under half', () => {
    const game = atTheInn({ tokens: 1000, bench: HERO_IDS.slice(5) });
    for (const id of HERO_IDS) game.state.recruit.repeats[id] = 11;
    recruited(game, 10, 100);
    expect(countOf(game.state, 'recruit_token')).toBeGreaterThan(200);
    expect(countOf(game.state, 'recruit_token')).toBeLessThan(500);
  });
});

it('has the bot spend every token, and field one healer with the hardest hitters', () => {
  const game = atTheInn({ tokens: 20 });
  drawAll(game);
  tendParty(game);
  expect([game.state.totals.recruited, countOf(game.state, 'recruit_token')]).toEqual([23, 0]);
  expect(game.state.party.filter(({ id }) => HEROES[id].role === 'healer')).toHaveLength(1);
  expect(game.state.party.map(({ id }) => id)).not.toContain('earth_god');
});
