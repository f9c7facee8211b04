import { RELIC_IDS, type RelicId } from '../../../assets/scripts/data/relics';
import { advance, catchUp, createGame, decodeSave, dispatch, stateHash } from '../../../assets/scripts/rules';
import { hasWork } from '../../../assets/scripts/rules/core';
import {
  isNewRelic,
  moreRelicsAt,
  nextOfferAt,
  openRelics,
  recommendedRelic,
  waitingOffers,
} from '../../../assets/scripts/rules/systems/relics';
import { chooseRelics } from '../../../tools/bots/relics';
import { gameAt, HOUR, MINUTE, reloaded, saveOf } from '../scenario';
import { fiveAt, owed } from './holding';

const NINE = RELIC_IDS.slice(0, 9);

function offering(stage: number, offer: RelicId[], held: RelicId[] = []) {
  const game = owed({ stage });
  Object.assign(game.state.relics, { offer, held });
  return game;
}

it('offers nothing before stage 135, and then owes one offer for each region that the life has entered', () => {
  const waiting = [134, 135, 180, 181, 810].map((cleared) => waitingOffers(owed({ stage: cleared, cleared }).state));
  expect(waiting).toEqual([0, 2, 2, 3, 9]);
  expect(dispatch(owed({ stage: 135 }), { type: 'PassOffer' })).toEqual({
    reason: 'feature_closed',
    feature: 'relics',
  });
  expect(nextOfferAt(owed({ stage: 150 }).state)).toBe(181);
});

it('opens nine at first and then three at a time, of which the latest are new', () => {
  const at = (cleared: number) => owed({ stage: cleared + 1 }).state;
  expect([135, 204, 205, 780].map((cleared) => openRelics(at(cleared)).length)).toEqual([9, 9, 12, 36]);
  expect([135, 205, 780].map((cleared) => moreRelicsAt(at(cleared)))).toEqual([205, 275, undefined]);
  expect(RELIC_IDS.filter((id) => isNewRelic(at(274), id))).toEqual(['wind_pill', 'date_tea', 'straw_sandals']);
});

it('offers three different relics that are open and not held, the next as soon as one is taken', () => {
  const game = owed({ stage: 182 });
  const { relics } = game.state;
  for (const waiting of [3, 2, 1]) {
    expect([waitingOffers(game.state), hasWork(game, 'relics')]).toEqual([waiting, true]);
    expect(new Set(relics.offer.filter((id) => NINE.includes(id) && !relics.held.includes(id))).size).toBe(3);
    dispatch(game, { type: 'PickRelic', relic: relics.offer[1] });
  }
  expect([relics.held.length, relics.offer, game.state.totals.relicsPicked]).toEqual([3, [], 3]);
  expect(hasWork(game, 'relics')).toBe(false);
});

it('keeps an offer through a reload and the opening of more relics, while the road goes on away', () => {
  const game = owed({ stage: 201, party: fiveAt(600) });
  const { offer } = game.state.relics;
  const later = reloaded(game);
  catchUp(later, HOUR);
  expect(later.state.road.reached).toBeGreaterThan(361);
  expect(later.state.relics).toEqual({ held: [], offer, settled: 0 });
  expect(waitingOffers(later.state)).toBeGreaterThanOrEqual(5);
});

it('owes a save from before relics the offers of its life so far', () => {
  const game = gameAt({ stage: 400 });
  delete game.state.relics;
  delete game.state.random.relics;
  const opened = createGame(decodeSave(saveOf(game)).save.state);
  advance(opened, 1);
  expect([waitingOffers(opened.state), opened.state.relics.offer.length]).toEqual([5, 3]);
});

it('refuses a save that holds a relic twice, and puts by one that this version lacks', () => {
  const decoded = (held: string[]) => {
    const game = gameAt({ stage: 200 });
    Object.assign(game.state.relics, { held, settled: 2 });
    return decodeSave(saveOf(game));
  };
  expect(decoded(['cushion', 'cushion']).fault).toEqual({ cause: 'invalid', field: 'state.relics' });
  expect(decoded(['cushion', 'teapot']).save.state.relics.held).toEqual(['cushion']);
});

it('refuses a relic that is not offered, or a trade while there is room, and changes nothing', () => {
  const game = offering(200, ['cushion', 'passport', 'gold_rope'], ['sleep_bugs']);
  const before = stateHash(game.state);
  expect([
    dispatch(game, { type: 'PickRelic', relic: 'needle' }),
    dispatch(game, { type: 'PickRelic', relic: 'cushion', replacing: 'needle' }),
    dispatch(game, { type: 'PickRelic', relic: 'cushion', replacing: 'sleep_bugs' }),
  ]).toEqual([{ reason: 'not_offered' }, { reason: 'relic_not_held' }, { reason: 'room_for_relic' }]);
  expect(stateHash(game.state)).toBe(before);
});

it('holds nine, and then takes one only in place of another', () => {
  const game = offering(800, ['needle', 'furnace', 'cymbals'], NINE);
  expect(dispatch(game, { type: 'PickRelic', relic: 'needle' })).toEqual({ reason: 'relics_full' });
  dispatch(game, { type: 'PickRelic', relic: 'needle', replacing: 'demon_mirror' });
  expect(game.state.relics.held).toEqual([...NINE.slice(1), 'needle']);
});

it('gives two from the first offer, and room for ten, to one who has earned a second relic', () => {
  const plain = owed({ stage: 800 });
  const game = { ...plain, hooks: { ...plain.hooks, modifiers: [...plain.hooks.modifiers, { relicPicks: () => 1 }] } };
  const [first, ...others] = game.state.relics.offer;
  dispatch(game, { type: 'PickRelic', relic: first });
  expect([game.state.relics.offer, waitingOffers(game.state)]).toEqual([others, 9]);
  dispatch(game, { type: 'PickRecommendedRelics' });
  expect([game.state.relics.held.length, waitingOffers(game.state)]).toEqual([10, 0]);
});

it('recommends what suits the most bosses ahead, and no trade for what suits fewer', () => {
  // Of the bosses from 280 to 360, two have Mist and none has True Fire.
  const game = offering(276, ['rain_tablet', 'cushion', 'demon_mirror']);
  expect(recommendedRelic(game)).toBe('demon_mirror');
  game.state.relics.offer = ['rain_tablet', 'cushion'];
  expect([recommendedRelic(game), recommendedRelic(game, 'demon_mirror')]).toEqual(['cushion', undefined]);
});

it('takes the relics back at rebirth, with their rules, and makes a new offer', () => {
  const game = offering(200, ['water_clock', 'cushion', 'passport']);
  dispatch(game, { type: 'PickRelic', relic: 'water_clock' });
  expect(dispatch(game, { type: 'Rebirth' })).toBeUndefined();
  expect(game.state.relics).toMatchObject({ held: [], settled: 0, offer: { length: 3 } });
  expect(game.encounter.limitMs).toBe(30_000);
});

it("begins a stage's fight again under a relic's new rules, and for any other lets it go on", () => {
  const startAfter = (relic: RelicId) => {
    const game = offering(200, [relic]);
    advance(game, 100);
    dispatch(game, { type: 'PickRelic', relic });
    return [game.state.fight.startedAt, game.encounter.limitMs];
  };
  expect([startAfter('water_clock'), startAfter('cushion')]).toEqual([
    [100, 36_000],
    [0, 30_000],
  ]);
});

it('has the expert pass over a relic that nobody in the party can use', () => {
  const game = owed({ stage: 176, party: { wukong: 200, hunter_liu: 200 } });
  Object.assign(game.state.relics, { offer: ['bear_fillet', 'straw_sandals', 'ringed_staff'], settled: 1 });
  chooseRelics(game);
  advance(game, MINUTE);
  expect(game.state.relics.held).toEqual(['straw_sandals']);
});
