import type { ItemId } from '../../../assets/scripts/data/items';
import { advance } from '../../../assets/scripts/rules';
import { wear } from '../items/bag';
import { blowTimes, gameAt, HOUR, only, reloaded, useLoadedDice, watch, type Scenario } from '../scenario';

const THREE_SETS: ItemId[] = ['sandglass_helm', 'trigram_robe', 'tiger_skin_kilt'];
const MOTLEY: ItemId[] = [...THREE_SETS, 'crab_gauntlets'];

function dressed(outfit: ItemId[], scenario: Scenario = {}) {
  const game = gameAt({ cleared: 20, strategy: 'pack', ...scenario });
  wear(game, ...outfit);
  return game;
}

it('turns the foe into a sheep on about one strike in a hundred', () => {
  const game = dressed(MOTLEY, { holding: true });
  const strikes = blowTimes('heroes', watch(game, 3 * HOUR)).length;
  expect(game.state.totals.sheep / strikes).toBeGreaterThan(0.007);
  expect(game.state.totals.sheep / strikes).toBeLessThan(0.013);
});

describe('when every roll succeeds', () => {
  useLoadedDice(0);

  const sheepIn = (outfit: ItemId[], scenario?: Scenario) =>
    only('TurnedToSheep', watch(dressed(outfit, scenario), 900)).length;

  it('takes four armour pieces, each of a different set', () => {
    expect(sheepIn(MOTLEY)).toBe(1);
    expect(sheepIn(THREE_SETS)).toBe(0);
    expect(sheepIn([...THREE_SETS, 'falconer_glove'])).toBe(0);
    expect(sheepIn([...THREE_SETS, 'wave_trident'])).toBe(0);
  });

  it('notices a change of armour in mid-fight', () => {
    const game = dressed(THREE_SETS, { stage: 10 });
    advance(game, 900);
    wear(game, 'crab_gauntlets');
    advance(game, 900);
    expect(game.state.totals.sheep).toBe(1);
  });

  it('spares a boss until it has been beaten', () => {
    expect(sheepIn(MOTLEY, { stage: 20, cleared: 19 })).toBe(0);
    expect(sheepIn(MOTLEY, { stage: 20, cleared: 20 })).toBe(1);
  });

  it('leaves a sheep with 1 HP, no attack and no trick, also after a reload', () => {
    const before = dressed(MOTLEY, { stage: 10 });
    advance(before, 900);
    const game = reloaded(before);
    game.heroes[0].body.strikeAt = 9000;
    expect(game.enemies[0]).toMatchObject({ attack: 0, body: { hp: 1 } });
    const events = watch(game, 8100);
    expect([blowTimes('enemies', events), only('BattleWon', events)]).toMatchObject([[], [{ at: 9000, gold: 400 }]]);
  });
});
