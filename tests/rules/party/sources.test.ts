import { SPECIES_IDS } from '../../../assets/scripts/data/wilds/species';
import { dispatch } from '../../../assets/scripts/rules';
import { combineBonuses, type Source } from '../../../assets/scripts/rules/core/perks';
import { refit } from '../../../assets/scripts/rules/party/refit';
import { giveExp } from '../../../assets/scripts/rules/systems/duel/party';
import { gameAt } from '../scenario';

const source = (kind: Source['kind'], bonuses: Source['perk']['bonuses']): Source => ({
  kind,
  name: 'stars.source',
  perk: { bonuses },
});

it('adds bonuses within a kind of source, and multiplies them between kinds', () => {
  const sources = [source('gear', { attack: 20 }), source('boons', { attack: 100 }), source('gear', { attack: 30 })];
  expect(combineBonuses(sources).attack).toBe(200);
});

it('adds points whatever their source', () => {
  expect(
    combineBonuses([source('gear', { crit: 20, defence: 8 }), source('talents', { crit: 10, defence: 20 })]),
  ).toMatchObject({ crit: 30, defence: 28 });
});

it('makes a stick of incense worth as much to a party with boons as to one without', () => {
  const gains = [0, 30].map((level) => {
    const game = gameAt({ stage: 34, party: { wukong: 100 }, gold: 500 });
    game.state.realm.boons.old_strength = level;
    refit(game);
    const { attack } = game.heroes[0];
    dispatch(game, { type: 'BurnIncense' });
    return (game.heroes[0].attack / attack).toFixed(3);
  });
  expect(gains).toEqual(['1.020', '1.020']);
});

it("gives everyone 1% for each of the story's levels, and 1% for each species in the codex", () => {
  const game = gameAt({ party: { wukong: 1, tang_monk: 1 } });
  giveExp(game, 50 + 80);
  expect(game.heroes[1].bonuses).toMatchObject({ attack: 2, hp: 2 });
  game.state.wilds.codex = SPECIES_IDS.slice(0, 10);
  refit(game);
  expect(game.heroes[1].bonuses.attack).toBe(12);
});
