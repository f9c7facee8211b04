import fc from 'fast-check';
import { RELIC_IDS, type RelicId } from '../../../assets/scripts/data/relics';
import { advance, dispatch, stateHash } from '../../../assets/scripts/rules';
import { Rehearsal, statusPower } from '../../../assets/scripts/rules/combat';
import { rematchHeroes } from '../../../assets/scripts/rules/systems/rematch';
import { goldShift, levelInDoubt, matchupAt, withRelics } from '../../../assets/scripts/rules/systems/relics';
import { stageGold } from '../../../assets/scripts/rules/systems/road';
import { kneeOf } from '../../../assets/scripts/rules/systems/training';
import { MINUTE, only, reloaded, watch } from '../scenario';
import { FIVE, fiveAt, holding } from './holding';

/** A boss with no rule, which this party can neither fell nor be felled by. */
const SPARRING = { stage: 30, party: FIVE, sheltered: true };

const attackBonuses = (held: RelicId[]) => holding(held, SPARRING).heroes.map(({ bonuses }) => bonuses.attack);

it('gives each bonus to those whom the relic names, on top of what their rows give', () => {
  expect(attackBonuses([])).toEqual([60, 0, 40, 0, 40]);
  // +80% in front and -5% behind; +9% in the last place; -21% and 8% for each of wood, earth and metal.
  expect(attackBonuses(['patrol_badge'])).toEqual([188, 80, 33, -5, 33]);
  expect(attackBonuses(['silk_ball'])).toEqual([60, 0, 40, 0, 52]);
  expect(attackBonuses(['five_flags'])).toEqual([64, 3, 44, 3, 44]);
});

it('moves the knee, the pay and the boss, and leaves a rematch as it was', () => {
  const [plain, game] = [holding([], SPARRING), holding(['passport', 'cushion', 'iron_pestle'], SPARRING)];
  expect([kneeOf(game) - kneeOf(plain), stageGold(game, game.stage), game.encounter.hp]).toEqual([1, 1240, 7344]);
  expect(rematchHeroes(game, 3)).toEqual(rematchHeroes(plain, 3));
});

it('says what a relic does to income and to the price of a level', () => {
  const game = holding([], { stage: 300, party: FIVE });
  const level = levelInDoubt(game, 300);
  const { income, price } = goldShift([game, withRelics(game, ['underworld_loan'])], 300, level);
  expect(price).toBeCloseTo(100 / 1.15 - 100, 0);
  // Battles are only a part of the income.
  expect(income).toBeLessThan(0);
  expect(income).toBeGreaterThan(-45);
});

it("adds the statuses of two relics together, and stacks a relic's own only by its doses", () => {
  const game = holding(['cymbals', 'furnace'], SPARRING);
  const mightAfter = (ms: number) => (
    advance(game, ms),
    statusPower(game.state.fight.heroes[3], 'might', game.state.now)
  );
  expect([mightAfter(1), mightAfter(5000), mightAfter(5000)]).toEqual([12, 15, 18]);
});

it('stops a timed relic while the leader is down, and goes on by the same clock once he is up', () => {
  const game = holding(['sleep_bugs'], { ...SPARRING, strategy: 'pack' });
  const slowsIn = (ms: number) =>
    only('StatusApplied', watch(game, ms)).flatMap(({ status, at }) => (status === 'slow' ? at : []));
  advance(game, 3500);
  game.state.fight.heroes[2].hp = 0;
  game.state.leader.down = { fellAt: 3500, mendedPercent: 0 };
  expect(slowsIn(17_000)).toEqual([20_000]);
});

it('rouses those who stand when a hero falls', () => {
  const game = holding(['death_ledger'], SPARRING);
  Object.assign(game.state.fight.heroes[0], { hp: 1, shield: 0 });
  const [{ at }] = only('FighterFell', watch(game, 4000));
  expect(game.state.fight.heroes.map((body) => statusPower(body, 'might', at))).toEqual([0, 50, 50, 50, 50]);
});

it("strengthens only those whose element beats the foe's", () => {
  // The boss at 90 is of earth, and Bajie and Tripitaka are of wood.
  const game = holding(['pagoda_pearl'], { ...SPARRING, stage: 90 });
  advance(game, 1);
  expect(game.state.fight.heroes.map((body) => statusPower(body, 'might', 1))).toEqual([28, 0, 0, 28, 0]);
});

describe('with any relics', () => {
  const relics = fc.shuffledSubarray(RELIC_IDS, { minLength: 1, maxLength: 10 });
  const boss = fc.integer({ min: 14, max: 80 }).map((chapter) => chapter * 10);

  it('time away equals time watched, however it is cut and saved', () => {
    const cuts = fc.array(fc.integer({ min: 1, max: 20_000 }), { minLength: 4, maxLength: 10 });
    const property = fc.property(relics, boss, cuts, (held, stage, spans) => {
      const party = fiveAt(levelInDoubt(holding(held, { stage, party: FIVE }), stage) - 1);
      const [whole, first] = [0, 1].map(() => holding(held, { stage, party }));
      for (const { state } of [whole, first]) state.relics.settled = Math.ceil((stage - 1) / 90);
      advance(
        whole,
        spans.reduce((sum, ms) => sum + ms),
      );
      const cut = spans.reduce((game, ms) => (watch(game, ms), reloaded(game)), first);
      expect(stateHash(cut.state)).toBe(stateHash(whole.state));

      const { road, relics: own, totals } = whole.state;
      dispatch(cut, { type: 'Leave' });
      for (const game of [whole, cut]) advance(game, 2 * MINUTE);
      expect([cut.state.road, cut.state.relics, cut.state.totals.battleGold]).toEqual([road, own, totals.battleGold]);
    });
    fc.assert(property, { seed: 17, numRuns: 40 });
  });

  it('a party that is 25 levels short of a boss still loses to it', () => {
    const property = fc.property(relics, boss, (held, stage) => {
      const level = levelInDoubt(holding([], { stage, party: FIVE }), stage) - 25;
      const { wins } = new Rehearsal(matchupAt(holding(held, { stage, party: FIVE }), stage, level)).run(10);
      expect(wins).toBe(0);
    });
    fc.assert(property, { seed: 17, numRuns: 40 });
  });
});

it('lets no party cast without end, with every relic and four who quicken or are quickened', () => {
  const party = { taibai: 1, dragon_horse: 1, wukong: 1, laozi: 1, lingji: 1 };
  const game = holding(RELIC_IDS, { stage: 800, party, sheltered: true, strategy: 'when_ready' });
  advance(game, 25_000);
  // The shortest cooldown is 8 s, so with no help these five cast about 20 times.
  expect(game.state.totals.casts).toBeLessThan(60);
});

it('lets a party with every relic that heals, shields or raises be wiped out', () => {
  const game = holding(['spare_hairs', 'fire_cover', 'stolen_wine', 'nine_leaves'], { stage: 300, party: FIVE });
  expect(new Rehearsal(matchupAt(game, 300, levelInDoubt(game, 300) - 25)).run(10).wipes).toBe(10);
});
