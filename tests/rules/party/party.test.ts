import { advance, dispatch } from '../../../assets/scripts/rules';
import { idsOf } from '../../../assets/scripts/rules/party';
import { asFielded } from '../../../assets/scripts/rules/party/party';
import { gameAt, only, watch } from '../scenario';

describe('companions', () => {
  it('join as their stages are first cleared: four into the party, the rest onto the bench', () => {
    const game = gameAt({ party: { wukong: 130 } });
    const events = watch(game, 300_000);
    const stageWonAt = new Map(only('BattleWon', events).map(({ at, stage }) => [at, stage]));
    expect(only('HeroJoined', events).map(({ at }) => stageWonAt.get(at))).toEqual([3, 8, 15, 25, 40, 55, 70]);
    expect(idsOf(game.state.party)).toEqual(['wukong', 'tang_monk', 'hunter_liu', 'earth_god', 'bajie']);
    expect(idsOf(game.state.bench)).toEqual(['dragon_horse', 'sha_wujing', 'nezha']);
  });

  it('join once, however often the stage is won, and fight from the next battle on', () => {
    const game = gameAt({ stage: 3, holding: true });
    const events = watch(game, 60_000);
    expect(game.state.totals.wins).toBeGreaterThan(1);
    expect(game.state.party).toMatchObject([{ id: 'wukong' }, { id: 'tang_monk', level: 1 }]);
    expect(only('DamageDealt', events).some(({ from }) => from.side === 'heroes' && from.slot === 1)).toBe(true);
  });
});

describe('swapping', () => {
  const benched = () => gameAt({ stage: 10, party: { wukong: 1, tang_monk: 2 }, bench: ['nezha'] });

  it('hands the slot and its training to the newcomer', () => {
    const game = benched();
    dispatch(game, { type: 'SwapHero', incoming: 'nezha', outgoing: 'tang_monk' });
    expect(game.state.party[1]).toMatchObject({ id: 'nezha', level: 2 });
    expect(game.state.bench).toMatchObject([{ id: 'tang_monk', level: 1 }]);
  });

  it('promises a benched hero the least training that he could take over', () => {
    const { state } = gameAt({
      party: { wukong: 2, tang_monk: 9, hunter_liu: 7, earth_god: 8, bajie: 9 },
      bench: ['nezha'],
    });
    expect([asFielded(state, 'nezha').level, asFielded(state, 'bajie').level]).toEqual([7, 9]);
  });

  it('starts the fight again, so that a fresh hero never meets a wounded boss', () => {
    const game = benched();
    advance(game, 3000);
    dispatch(game, { type: 'SwapHero', incoming: 'nezha', outgoing: 'tang_monk' });
    expect(game.state.fight).toMatchObject({
      startedAt: 3000,
      heroes: [{ hp: 160 }, { hp: 156 }],
      enemies: [{ hp: 2800 }],
    });
  });

  it('out and back in resets no cooldown', () => {
    const game = gameAt({ stage: 10, party: { wukong: 1, hunter_liu: 1 }, bench: ['nezha'] });
    advance(game, 1000);
    dispatch(game, { type: 'SwapHero', incoming: 'nezha', outgoing: 'hunter_liu' });
    dispatch(game, { type: 'SwapHero', incoming: 'hunter_liu', outgoing: 'nezha' });
    expect(game.state.party[1]).toMatchObject({ id: 'hunter_liu', skillAt: 15_500 });
  });

  it.each([
    ['nezha', 'wukong', 'leader_stays'],
    ['bajie', 'tang_monk', 'not_on_bench'],
    ['nezha', 'bajie', 'not_in_party'],
  ] as const)('%s for %s is refused: %s', (incoming, outgoing, reason) => {
    expect(dispatch(benched(), { type: 'SwapHero', incoming, outgoing })).toEqual({ reason });
  });
});
