import { advance, type Command, type Game } from '../../../assets/scripts/rules';
import { eventsOf, MINUTE, only } from '../scenario';
import { build, clearing, give, hire, must } from './bases';

function homestead() {
  const game = clearing();
  game.state.base.techs = ['smelting', 'cookery'];
  build(game, 'shelter', 6, 0, 2);
  return game;
}

/** What the player is told that a command has brought. */
function toldOf(game: Game, command: Command) {
  const events = eventsOf(game, () => must(game, command));
  return only('ProduceCollected', events).map(({ stacks }) => stacks.map((it) => `${it.count} ${it.item}`).join(', '));
}

describe('the player is told of', () => {
  it('a demolished building’s tray along with its refund', () => {
    const game = homestead();
    const building = build(game, 'lumber_yard', 9, 1, 2);
    hire(game, 'axe_mantis', building);
    advance(game, 33 * MINUTE);
    expect(toldOf(game, { type: 'DemolishBuilding', building })).toEqual(['268 wood, 44 stone']);
  });

  it('the materials that a change of job gives back', () => {
    const game = homestead();
    const building = build(game, 'smelter', 9, 1);
    give(game, { iron: 8, wood: 8 });
    hire(game, 'ember_toad', building);
    advance(game, MINUTE);
    expect(toldOf(game, { type: 'SetJob', building, job: 'forge_stone' })).toEqual(['8 wood, 8 iron']);
  });

  it('two trays of wood as one sum', () => {
    const game = homestead();
    for (const x of [2, 9]) hire(game, 'axe_mantis', build(game, 'lumber_yard', x, 1));
    advance(game, 3 * MINUTE);
    expect(toldOf(game, { type: 'CollectAllTrays' })).toEqual(['20 wood']);
  });
});

describe('an empty slot of the hotbar', () => {
  it('takes a crafted weapon and crafted food, but no tool', () => {
    const game = homestead();
    give(game, { wood: 8, berries: 8 });
    for (const item of ['wooden_axe', 'knotted_club', 'berry_cake', 'berry_cake'] as const) {
      must(game, { type: 'MakeItem', item, times: 1 });
    }
    expect(game.state.wilds.hotbar).toEqual(['berries', 'wicker_orb', 'knotted_club', 'berry_cake', null]);
  });

  function bakery() {
    const game = homestead();
    give(game, { millet: 60, wood: 10 });
    hire(game, 'gourd_monkey', build(game, 'kitchen', 9, 1));
    return game;
  }

  it('takes the buns that are collected from the kitchen', () => {
    const game = bakery();
    advance(game, 15 * MINUTE);
    must(game, { type: 'CollectAllTrays' });
    expect(game.state.wilds.hotbar[2]).toBe('steamed_bun');
  });

  it('takes the first buns that a hauler brings, and stays empty once the player has cleared it', () => {
    const game = bakery();
    hire(game, 'frost_yak', build(game, 'storage', 2, 1));
    advance(game, 16 * MINUTE);
    expect(game.state.wilds.hotbar[2]).toBe('steamed_bun');
    must(game, { type: 'SetHotbar', slot: 2, item: null });
    advance(game, 30 * MINUTE);
    expect(game.state.wilds.hotbar[2]).toBeNull();
  });
});
