import { addItem, newHero } from '../../assets/scripts/rules/party';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

describe('the change in the odds', () => {
  /** Too weak for the boss of its chapter. */
  const open = () =>
    Sitting.open({
      storage: saveWith({ cleared: 39, level: 8, stage: 31 }, (game) => {
        game.state.road.holding = true;
        game.state.leader.level = 5;
        addItem(game, { item: 'seven_star_sword', count: 1 });
      }),
    });

  it('is shown for a talent, in damage while the chance stays at nothing', async () => {
    const game = await open();
    game.tap('LeaderTab');
    game.tap('dead_weight');
    expect(game.rehearsed('TalentPopup/Odds')).toEqual([
      expect.stringMatching(/^Boss 4: damage \+\d.*%, to \d+% of its HP$/),
    ]);
  });

  it('is shown for an item, and turns round once it is worn', async () => {
    const game = await open();
    game.tap('BagTab');
    game.tap('ItemCell', game.frameNames('ItemCell/Icon').indexOf('seven_star_sword'));
    expect(game.rehearsed('ItemInfoUI/Odds')[0]).toMatch(/^Boss 4: (damage|win) \+\d/);
    game.tap('Wear');
    expect(game.rehearsed('ItemInfoUI/Odds')[0]).toMatch(/^Boss 4: (damage|win) -\d/);
  });
});

describe('a loss to a boss', () => {
  async function atFirstWall() {
    const storage = saveWith({ cleared: 9, level: 2 }, ({ state }) => {
      state.guide.teaching = false;
      state.bench = [newHero('nezha')];
    });
    const game = await Sitting.open({ storage });
    game.watchUntil(() => game.shows('WallNotice/Plate'));
    game.watch(3500);
    return game;
  }

  it('is explained in a line, and the goal line leads to the hint, whose swap is a tap away', async () => {
    const game = await atFirstWall();
    expect(game.texts('Toasts/Text').join()).toMatch(/of its HP left/);
    expect(game.text('GoalLine/Words')).toBe("Stuck on a boss? Open today's hint");
    game.tap('GoalLine/Follow');
    expect(game.text('WallPopup/Why')).toMatch(/of its HP\sleft/);
    game.tap('Hint/Take');
    game.watchUntil(() => game.state.hint !== null);
    expect(game.text('Hint/Head')).toMatch(/^Nezha in, .+ out$/);
    expect(game.rehearsed('Hint/Odds')[0]).toMatch(/^Boss 1: (damage|win) \+\d/);
    game.tap('Hint/Take');
    expect(game.state.party.map(({ id }) => id)).toContain('nezha');
    expect([game.text('Hint/Terms'), game.shows('Hint/Take')]).toEqual([
      "That was today's hint, for Boss 1. Another comes tomorrow.",
      false,
    ]);
  });
});

it('leads from the strip to the rehearsal of the fight ahead', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 45, level: 60 }) });
  game.tap('StripTab');
  expect(game.shows('RehearsalPopup')).toBe(true);
});
