import type { Node } from 'cc';
import type { HeroId } from '../../assets/scripts/data/heroes';
import { dispatch } from '../../assets/scripts/rules';
import { addItem, newHero } from '../../assets/scripts/rules/party';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

const FIRST = ['wukong', 'tang_monk', 'hunter_liu', 'earth_god', 'bajie'];
const SHIFT = /^((Win|Damage|Time) [+-][\d.]+%|Same odds)$/;

const fielded = (game: Sitting) => game.state.party.map(({ id }) => id);
const first = (game: Sitting, path: string) => game.all(path)[0];

async function onPartyTab(storage = saveWith({ cleared: 46, level: 20 })) {
  const game = await Sitting.open({ storage, width: 390, height: 900 });
  game.tap('PartyTab');
  return game;
}

function carry(game: Sitting, from: Node, to: { x: number; y: number }) {
  const { x, y } = from.worldPosition;
  game.hold({ x, y });
  for (let step = 1; step <= 5; step++)
    game.host.touchMove({ x: x + ((to.x - x) * step) / 5, y: y + ((to.y - y) * step) / 5 });
}

function drag(game: Sitting, from: Node, to: Node) {
  carry(game, from, to.worldPosition);
  game.host.touchEnd();
  game.watch(50);
}

describe('dragging', () => {
  it('trades two places, shows the change in the odds first, and opens nothing', async () => {
    const game = await onPartyTab();
    carry(game, first(game, 'Place5'), first(game, 'Place2').worldPosition);
    expect(game.rehearsed('DropOdds')).toEqual([expect.stringMatching(SHIFT)]);
    expect([game.frameName('Ghost'), game.shows('Place2/Glow'), fielded(game)]).toEqual([
      'portrait_bajie',
      true,
      FIRST,
    ]);
    game.host.touchEnd();
    expect(fielded(game)).toEqual(['wukong', 'bajie', 'hunter_liu', 'earth_god', 'tang_monk']);
    expect([game.shows('Ghost'), game.shows('PlacePopup'), game.frameName('Place2/Face')]).toEqual([
      false,
      false,
      'portrait_bajie',
    ]);
  });

  it('brings a hero up from the bench by his face, while the list stays still; by the rest of his row, it scrolls', async () => {
    const game = await onPartyTab();
    const row = game.all('PartyRow')[5];
    const { x, y } = game.all('PartyRow')[2].worldPosition;
    const rise = y - row.worldPosition.y;
    carry(game, game.all('PartyRow')[2], { x, y: y + rise });
    game.watch(1000);
    game.host.touchEnd();
    game.watch(1000);
    expect([Math.round(row.worldPosition.y), fielded(game)]).toEqual([Math.round(y), FIRST]);

    drag(game, game.all('PartyRow/Portrait')[5], first(game, 'Place3'));
    expect([Math.round(row.worldPosition.y), fielded(game)[2]]).toEqual([Math.round(y), 'dragon_horse']);
  });

  it('does nothing if it ends off the board, or back where it began', async () => {
    const game = await onPartyTab();
    drag(game, first(game, 'Place1'), first(game, 'Strongest'));
    carry(game, first(game, 'Place1'), first(game, 'Place4').worldPosition);
    game.host.touchMove(first(game, 'Place1').worldPosition);
    game.host.touchEnd();
    expect([fielded(game), game.shows('PlacePopup'), game.shows('Ghost')]).toEqual([FIRST, false, false]);
  });

  it("takes the leader's pips along with him, and leaves the gourd on the dock", async () => {
    const game = await onPartyTab();
    drag(game, first(game, 'Place1'), first(game, 'Place4'));
    const wukong = game.all('HeroSlot').find((_, index) => game.frameName('HeroSlot/Picture', index) === 'wukong');
    const nodes = [first(game, 'Field').getChildByPath('Spots/HeroSpot/HeroSpot4'), first(game, 'Focus')];
    // 14 to his right, at the back row's scale of 0.8.
    expect(nodes.map((node) => node.worldPosition.x - wukong.worldPosition.x)).toEqual([0, expect.closeTo(11.2)]);
    expect(first(game, 'Dock/Gourd').worldPosition.x).toBe(46);
  });
});

describe('tapping a place', () => {
  it('offers everyone with a change in the odds, and fields the one who is picked', async () => {
    const game = await onPartyTab();
    game.tap('Place2');
    expect(game.rehearsed('Benched/Odds')).toEqual([expect.stringMatching(SHIFT)]);
    game.tap('Benched/HeroChoice');
    expect([fielded(game)[1], game.shows('PlacePopup')]).toEqual(['dragon_horse', false]);
  });

  it("does not offer the leader's place to the bench, and says why", async () => {
    const game = await onPartyTab();
    game.tap('Place1');
    expect([game.shows('Benched'), game.text('LeaderNote')]).toEqual([
      false,
      'Wukong does not do benches. Move him first.',
    ]);
  });
});

it('fields the strongest on one tap, which takes the monk out of the front row', async () => {
  const game = await onPartyTab();
  game.tap('Strongest');
  expect(fielded(game).indexOf('tang_monk')).toBeGreaterThan(1);
  expect(game.frameName('Strongest')).toBe('button_disabled');
});

it("says which of a saved team's pieces is gone", async () => {
  const game = await onPartyTab(
    saveWith({ cleared: 46 }, (saved) => {
      dispatch(saved, { type: 'SaveLoadout', index: 0 });
      saved.state.recruit.loadouts[0][1].gear = ['tiger_fork', 'straw_hat'];
      addItem(saved, { item: 'tiger_fork', count: 1 });
    }),
  );
  game.tap('Loadout1');
  game.watch(200);
  expect(game.texts('MessageToast/Text').join()).toMatch(/Straw Hat.* is gone/);
});

it('has a hero cast after the ally who is picked', async () => {
  const game = await onPartyTab();
  game.tap('PartyRow');
  game.tap('StrategyButton');
  expect(game.rehearsed('Allies/Odds')).toEqual(Array(4).fill(expect.stringMatching(SHIFT)));
  game.tap('Ally4');
  expect(game.state.party[0]).toMatchObject({ strategy: 'after_ally', follows: 'bajie' });
  expect([game.shows('after_ally/Chosen'), game.text('StrategyButton/Caption')]).toEqual([true, 'After Zhu Bajie']);
});

it("names a hero's pairing on his card, and says whether a partner is in the party", async () => {
  const game = await onPartyTab(saveWith({ cleared: 0 }));
  game.tap('PartyRow');
  expect(game.text('Pairing1')).toMatch(/^Sitting Duck/);
  expect(game.text('Partners1')).toBe('None of them is in the party');
});

it('sets a second party up on the Realms screen, stages both fights, and brings the first party back', async () => {
  const recruits: HeroId[] = ['guanyin', 'erlang'];
  const storage = saveWith({ cleared: 430, level: 1000, rank: 14 }, ({ state }) =>
    state.bench.push(...recruits.map(newHero)),
  );
  const game = await Sitting.open({ storage });
  game.tap('InnTab');
  game.tap('Doors/realms');
  game.tap('Parties');
  expect(game.texts('PartiesPopup/Chance')).toEqual(['Chance 100%', 'Chance 100%']);
  const faces = () =>
    [1, 2, 3, 4, 5].map((place) => game.frameName(`SecondFight/Place${place}/Face`).replace('portrait_', ''));
  const before = faces();
  drag(game, first(game, 'FirstFight/Place5'), first(game, 'SecondFight/Place5'));
  expect(faces()).toEqual(before);
  drag(game, first(game, 'SecondFight/Place1'), first(game, 'SecondFight/Place5'));
  const second = faces();
  expect(second).toEqual([before[4], ...before.slice(1, 4), before[0]]);
  const rule = game.text('SecondFight/Rule').split(':')[0];

  game.tap('PartiesPopup/Close');
  game.tap('BreakThrough');
  game.watchUntil(() => game.text('Headline') === 'Second Party');
  expect([fielded(game), game.text('RuleNames')]).toEqual([second, rule]);
  game.watchUntil(() => !game.state.fight.bout);
  expect([fielded(game), game.state.realm.rank]).toEqual([FIRST, 15]);
});
