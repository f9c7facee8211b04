import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { playFight, Rehearsal } from '../../../assets/scripts/rules/combat';
import { imagine } from '../../../assets/scripts/rules/party';
import { matchupOf } from '../../../assets/scripts/rules/systems/road';
import { keptGame } from '../save/keptSaves';
import { gameAt, MINUTE, type Scenario } from '../scenario';

const PARTY = { wukong: 30, bajie: 30, earth_god: 30 };

function atBoss(scenario: Scenario = {}, seed?: number) {
  return new Rehearsal(matchupOf(gameAt({ stage: 40, party: PARTY, ...scenario }), { stage: 40 }), seed);
}

it('gives the same figures however its trials are cut into slices', () => {
  const [whole, sliced] = [atBoss().run(12), atBoss().run(1).run(7).run(4)];
  expect(sliced.results).toEqual(whole.results);
  expect(sliced.heroes).toEqual(whole.heroes);
});

it("owes nothing to the game's dice, cooldowns or focus of the moment, and changes none of them", () => {
  const game = gameAt({ stage: 39, party: PARTY, seed: 7, holding: true });
  advance(game, 2500);
  const before = stateHash(game.state);
  expect(new Rehearsal(matchupOf(game, { stage: 40 })).run(12).results).toEqual(atBoss().run(12).results);
  expect(stateHash(game.state)).toBe(before);
});

it('replays any one of its trials to the same end', () => {
  const rehearsal = atBoss({}, 5).run(6);
  const replayed = rehearsal.results.map((_, index) => {
    const { fight, dice } = rehearsal.replay(index);
    const outcome = playFight(fight, rehearsal.matchup.encounter, dice, Infinity);
    return { outcome, ms: fight.clock.now - fight.record.startedAt, bossHp: fight.enemies[0].body.hp };
  });
  const { hp } = rehearsal.matchup.encounter;
  expect(replayed.map(({ outcome, ms, bossHp }) => ({ outcome, ms, hpLeftPercent: (bossHp * 100) / hp }))).toEqual(
    rehearsal.results.map(({ outcome, ms, hpLeftPercent }) => ({ outcome, ms, hpLeftPercent })),
  );
});

it('brings a hero who keeps his skill for bosses ready, and seldom one who casts when ready', () => {
  const arrivalsReady = (strategy: Scenario['strategy']) => {
    const rehearsal = atBoss({ strategy });
    const fights = Array.from({ length: 20 }, (_, index) => rehearsal.replay(index).fight);
    return fights.filter(({ heroes, clock }) => heroes[1].cooldown.skillAt <= clock.now).length;
  };
  expect(arrivalsReady('bosses_first')).toBe(20);
  expect(arrivalsReady('when_ready')).toBeLessThan(10);
});

it('starts a bout rested, in rehearsal and in earnest', () => {
  const game = gameAt({ stage: 40, party: PARTY, rank: 0, sheltered: true });
  advance(game, 2500);
  const { fight } = new Rehearsal(matchupOf(game, { bout: { kind: 'breakthrough', index: 1 } })).replay(3);
  expect(fight.heroes.map(({ cooldown }) => cooldown.skillAt)).toEqual([0, 0, 0]);
  game.state.leader.focusHundredths = 500;
  dispatch(game, { type: 'BreakThrough' });
  expect(game.state.party.map(({ skillAt }) => skillAt)).toEqual([2500, 2500, 2500]);
  expect(game.state.leader.focusHundredths).toBe(0);
});

it('counts the falls of a party that is far too weak, and gives a lone hero all the damage', () => {
  const rehearsal = atBoss({ party: { bajie: 1 } }).run(10);
  expect(rehearsal).toMatchObject({ trials: 10, wins: 0, wipes: 10, chancePercent: 0, meanMs: 0 });
  expect(rehearsal.heroes).toMatchObject([{ id: 'bajie', damagePercent: 100, falls: 10 }]);
});

it('stops as soon as it is settled whether enough trials are won', () => {
  const [weak, strong] = [atBoss({ party: { wukong: 1 } }), atBoss({ party: { wukong: 150 } })];
  expect([weak.winsAtLeast(8, 10), weak.trials]).toEqual([false, 3]);
  expect([strong.winsAtLeast(8, 10), strong.trials]).toEqual([true, 8]);
});

describe('an imagined party', () => {
  const statsOf = ({ maxHp, attack, defence, attackSpeed, bonuses }) => [maxHp, attack, defence, attackSpeed, bonuses];

  it('is the one that a swap would make, in the gear and enhancement of the place', () => {
    const game = keptGame('format-2-stage-810');
    advance(game, MINUTE);
    const [{ id: incoming }, { id: outgoing }] = [game.state.bench[0], game.state.party[2]];
    const before = stateHash(game.state);
    const imagined = imagine(game, { party: game.state.party.map(({ id }) => (id === outgoing ? incoming : id)) });
    expect(stateHash(game.state)).toBe(before);
    expect(dispatch(game, { type: 'SwapHero', incoming, outgoing })).toBeUndefined();
    expect(imagined.map(statsOf)).toEqual(game.heroes.map(statsOf));
  });

  it('leaves the leader his gourd wherever he stands, and gives it to nobody else', () => {
    const game = gameAt({ stage: 40, party: PARTY });
    const sips = imagine(game, { party: ['bajie', 'wukong'] }).map(({ bonuses }) => bonuses.sips);
    expect(sips).toEqual([0, 3]);
  });
});
