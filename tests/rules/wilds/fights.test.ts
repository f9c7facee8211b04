import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { countOf } from '../../../assets/scripts/rules/party/warehouse/stock';
import { captureChancePercent } from '../../../assets/scripts/rules/systems/wilds/capture';
import { covers } from '../../../assets/scripts/rules/systems/wilds/hazards';
import { tilesApart } from '../../../assets/scripts/rules/systems/wilds/steps';
import { addBeast } from '../../../assets/scripts/rules/systems/wilds/team';
import { walkerAt } from '../../../assets/scripts/rules/world/walker';
import { only, reloaded, useSteadyLuck, watch } from '../scenario';
import { faceToFace, outing } from './outings';

const ATTACK = { type: 'AttackBeast', index: 0 } as const;

describe('with steady luck', () => {
  useSteadyLuck();

  it("deals the road's damage, half as much again with the advantage", () => {
    const { game } = faceToFace('gourd_monkey', { team: ['axe_mantis'], items: { knotted_club: 1 } });
    dispatch(game, ATTACK);
    const blows = only('WildsBlow', watch(game, 600)).filter(({ who }) => who === 0);
    // Attack 20, and then 50 of metal on wood, against defence 15.
    expect(blows.map(({ amount }) => amount)).toEqual([17, 65]);
  });

  it('has a mole fight back, and flee once it is hurt', () => {
    const { game, beast } = faceToFace('iron_mole');
    dispatch(game, ATTACK);
    advance(game, 500);
    expect(beast.mood).toBe('chase');
    beast.hp = 40;
    advance(game, 700);
    expect(beast.mood).toBe('flee');
  });

  it('has a mantis attack unprovoked, and a hare run', () => {
    const hunter = faceToFace('axe_mantis');
    const hare = faceToFace('peach_hare');
    advance(hunter.game, 1700);
    advance(hare.game, 1700);
    expect(hunter.trip.hero.hp).toBe(159);
    expect(tilesApart(hare.trip.hero, hare.beast)).toBeGreaterThan(2);
  });

  it.each([
    ['stands still', 37],
    ['steps off', 0],
    ['jumps', 0],
  ])('marks a strike first: a player who %s takes %i', (answer, damage) => {
    const { game, trip } = faceToFace('haystack_king', { at: { x: 18, y: 10 } });
    while (trip.hazards.length === 0) advance(game, 100);
    const [hazard] = trip.hazards;
    expect(covers(hazard, trip.hero.walker.to)).toBe(true);
    if (answer === 'steps off') dispatch(game, { type: 'SteerInLand', direction: 'w' });
    advance(game, hazard.landsAt - game.state.now - 200);
    const before = trip.hero.hp;
    if (answer === 'jumps') dispatch(game, { type: 'Jump' });
    advance(game, 200);
    expect(before - trip.hero.hp).toBe(damage);
  });

  it('wakes a fainted player at the camp, whole, with all that he had', () => {
    const { game, trip } = faceToFace('axe_mantis', { items: { wood: 7 } });
    trip.hero.hp = 1;
    expect(only('WandererFainted', watch(game, 2000))).toHaveLength(1);
    expect([trip.hero.walker.to, trip.hero.hp, countOf(game.state, 'wood')]).toEqual([{ x: 18, y: 43 }, 200, 7]);
  });

  it('opens the next land, and pays essence once, when the last bar of a boss is gone', () => {
    const { game } = faceToFace('haystack_king', { team: ['blaze_dragon'], items: { crystal_bow: 1 } });
    expect(dispatch(game, { type: 'EnterLand', land: 'forest' })).toEqual({ reason: 'land_locked' });
    dispatch(game, ATTACK);
    const events = watch(game, 30_000);
    expect([only('LandBossRallied', events).length, countOf(game.state, 'essence')]).toEqual([1, 3]);
    expect(dispatch(game, { type: 'EnterLand', land: 'forest' })).toBeUndefined();
  });

  it('loses an orb on a fresh beast, and catches it dazed, even if the player leaves in mid-throw', () => {
    const { game, trip, beast } = faceToFace('cloud_ram', { items: { wicker_orb: 2, iron_glaive: 1 } });
    dispatch(game, { type: 'ThrowOrb' });
    expect(only('BeastBrokeFree', watch(game, 1600))).toHaveLength(1);
    dispatch(game, ATTACK);
    advance(game, 3000);
    expect(beast.mood).toBe('dazed');
    dispatch(game, { type: 'ThrowOrb' });
    expect(trip.thrown.chancePercent).toBe(84);
    dispatch(game, { type: 'LeaveLand' });
    expect(game.state.wilds).toMatchObject({ codex: ['cloud_ram'], team: [1] });
    expect([countOf(game.state, 'wicker_orb'), countOf(game.state, 'recruit_token')]).toEqual([0, 2]);
  });

  it('holds a paused fight still, through a reload, and gives a breather before it goes on', () => {
    const started = faceToFace('haystack_king').game;
    dispatch(started, ATTACK);
    advance(started, 2500);
    dispatch(started, { type: 'PauseTrip' });
    const game = reloaded(started);
    const { trip } = game.state.wilds;
    const wounds = () => [trip.hero.hp, trip.roamers[0].hp];
    const before = wounds();
    advance(game, 240_000);
    expect([wounds(), dispatch(game, ATTACK)]).toEqual([before, { reason: 'not_in_a_land' }]);
    dispatch(game, { type: 'ResumeTrip' });
    advance(game, 1400);
    expect(trip.hero.hp).toBe(before[0]);
    expect(trip.roamers[0].hp).toBeLessThan(before[1]);
    advance(game, 2000);
    expect(trip.hero.hp).toBeLessThan(before[0]);
  });

  it('gives neither side an edge, however often a fight is paused and taken up at once', () => {
    const woundsAfter = (isInterrupted: boolean) => {
      const { game, trip, beast } = faceToFace('haystack_king', { team: ['frost_yak'] });
      dispatch(game, ATTACK);
      for (let beat = 0; beat < 30; beat++) {
        advance(game, 330);
        if (!isInterrupted) continue;
        dispatch(game, { type: 'PauseTrip' });
        advance(game, 2000);
        dispatch(game, { type: 'ResumeTrip', atOnce: true });
      }
      return [trip.hero.hp, trip.pets[0].hp, beast.hp];
    };
    expect(woundsAfter(true)).toEqual(woundsAfter(false));
  });

  it('has a beast that joins a paused trip follow as soon as it goes on', () => {
    const { game, trip } = outing({ at: { x: 19, y: 38 } });
    dispatch(game, { type: 'PauseTrip' });
    advance(game, 60_000);
    dispatch(game, { type: 'JoinTeam', uid: addBeast(game, 'frost_yak', 1).uid });
    dispatch(game, { type: 'ResumeTrip', atOnce: true });
    expect(trip.pets[0].actAt - game.state.now).toBeLessThan(1000);
  });

  it('ends a trip that stays paused for five minutes', () => {
    const { game } = outing();
    dispatch(game, { type: 'PauseTrip' });
    advance(game, 300_000);
    expect(game.state.wilds.trip).toBeNull();
  });

  it('brings the next of the team forward when the companion falls', () => {
    const { game, trip, beast } = faceToFace('axe_mantis', { team: ['peach_hare', 'frost_yak'] });
    Object.assign(trip.pets[0], { hp: 1, walker: walkerAt(beast.walker.to) });
    advance(game, 2000);
    expect(game.state.wilds.team).toEqual([2, 1]);
  });
});

it.each([
  ['axe_mantis', 100, 'wicker_orb', 21],
  ['axe_mantis', 50, 'wicker_orb', 52],
  ['axe_mantis', 50, 'iron_orb', 89],
  ['axe_mantis', 0, 'crystal_orb', 100],
  ['aurora_qilin', 0, 'wicker_orb', 12],
] as const)('gives %s at %i HP, with a %s, a chance of %i%%', (kind, hp, orb, percent) => {
  expect(captureChancePercent({ kind, level: 1, hp }, orb)).toBe(percent);
});

it('plays a fight the same in one span as in many, with a save after each', () => {
  const start = () =>
    outing({ land: 'volcano', at: { x: 9, y: 10 }, team: ['snow_lion'], items: { flint_spear: 1 } }).game;
  const whole = start();
  advance(whole, 20 * 777);
  let cut = start();
  for (let step = 0; step < 20; step++) {
    advance(cut, 777);
    cut = reloaded(cut);
  }
  expect(whole.state.wilds.trip.lastBlowAt).toBeGreaterThan(0);
  expect(stateHash(cut.state)).toBe(stateHash(whole.state));
});
