import { ACT_IDS, ACTS } from '../../assets/scripts/data/story/acts';
import { SPOT_IDS, SPOTS } from '../../assets/scripts/data/story/maps';
import { QUEST_IDS, type QuestId } from '../../assets/scripts/data/story/quests';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { admit } from '../../assets/scripts/rules/party/party';
import { moveTo } from '../../assets/scripts/rules/systems/story/talks';
import { stock } from '../rules/items/bag';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

async function after(paths: string[], cleared: number, change?: (game: Game) => void) {
  const game = await Sitting.open({ storage: saveWith({ cleared, gold: 1e7 }, change) });
  for (const path of paths) {
    game.tap(path);
    game.host.frame(200);
  }
  return game;
}

describe('a gain is told in full:', () => {
  it('every prize of Claim all', async () => {
    const game = await after(
      ['InnTab', 'Doors/achievements', 'ClaimAll'],
      400,
      ({ state }) => (state.totals.kills = 5000),
    );
    expect(game.toasts).toEqual(['Received: Recruit Token ×4, Realm Pill ×5, Forge Stone ×3, Sweep tickets ×26']);
  });

  it('what is forged', async () => {
    const game = await after(['InnTab', 'Doors/forge', 'Pager/Back', 'ForgePopup/Deal'], 100, (game) =>
      stock(game, { iron_sand: 12 }),
    );
    expect(game.toasts).toEqual(['Forged Forge Stone ×5']);
  });

  it('what is bought', async () => {
    const game = await after(['InnTab', 'Doors/shrine', 'ShrinePopup/Deal'], 100);
    expect(game.toasts).toEqual(['Bought Realm Pill ×1']);
  });

  it.each([
    ['red_packet', 'Used Red Packet ×1: 61.5K gold'],
    ['sutra_leaf', 'Used Sutra Leaf ×1: 3,050 EXP, Wukong is level 14'],
  ])('what a %s brings, even a locked one', async (item, said) => {
    const game = await after(['BagTab', 'Shelves/usable', 'ItemCell', 'Wide/Use'], 100, (game) => {
      stock(game, { [item]: 2 });
      game.state.items.entries.at(-1).locked = true;
    });
    expect(game.toasts).toEqual([said]);
  });

  it('every find of a sweep, and each level, however soon after the last', async () => {
    const game = await after(['InnTab', 'Doors/sweep', 'Actions/One'], 105, ({ state }) => (state.daily.tickets = 48));
    const owned = () => new Map(game.state.items.entries.map(({ item, count }) => [item, count]));
    const before = owned();
    game.tap('Actions/All');
    const found = [...owned()].filter(([item, count]) => count > (before.get(item) ?? 0)).map(([item]) => item);
    const shown = game.frameNames('Haul/Icon');
    expect(shown.sort()).toEqual(found.sort());
    expect([shown.length, game.toasts]).toEqual([17, ['Wukong is level 17. Talent points: 16']]);
  });

  it("the levels and skills that a quest's EXP brings", async () => {
    const game = await after(['StoryTab'], 40, (game) => {
      const { story, duel } = game.state;
      Object.assign(story, { mode: 'explore', heard: ['prologue', 'one_ox_offer', 'one_ox_errand'] });
      for (const member of duel.party.slice(0, 2)) member.exp = 40;
      moveTo(story, 'wang');
      dispatch(game, { type: 'UseSpot', spot: 'wang' });
    });
    await game.travel('StoryPanel/Enter');
    game.tap('Page');
    game.tap('Choice1');
    game.tap('Say');
    expect(game.toasts).toEqual([
      'Quest done: In Those Words',
      'Received 25.5K gold, 20 EXP Level up! Sun Wukong to 2, Zhu Bajie to 2 (learned Name-Calling)',
    ]);
  });
});

describe('the Story tab', () => {
  async function promiseWith(left: QuestId[], change?: (game: Game) => void) {
    const game = await after(['StoryTab'], 40, (game) => {
      game.state.story.heard = QUEST_IDS.filter((id) => !left.includes(id)).map((id) => `${id}_done` as const);
      change?.(game);
    });
    return game.text('StoryPanel/Gifts').replace(/\s+/g, ' ');
  }

  it('names what an earlier act has left to give', async () => {
    expect(await promiseWith(['lost_ladle', 'wolf_trade'])).toBe('Still to earn: Gao Cuilan, Iron Bun recipe');
  });

  it('promises tokens for a companion who has joined', async () => {
    expect(await promiseWith(['turtles_house'], (game) => admit(game, 'turtle_minister'))).toBe(
      'Still to earn: Recruit Token',
    );
  });

  it('says that all is had only when no quest or chest is left', async () => {
    const openAllBut = (shut: number) => (game: Game) => {
      game.state.story.opened = SPOT_IDS.filter((id) => 'holds' in SPOTS[id]).slice(shut);
    };
    expect(await promiseWith(['one_ox'], openAllBut(2))).toBe('Quests left: 1. Chests unopened: 2');
    expect(await promiseWith([], openAllBut(0))).toBe('You have all that it gives, until the next act');
    const beginEveryAct = (game: Game) => {
      openAllBut(0)(game);
      const { story } = game.state;
      story.heard = [...new Set([...story.heard, ...ACT_IDS.map((act) => ACTS[act].opening)])];
    };
    expect(await promiseWith([], beginEveryAct)).toBe('You have all that it gives for the road');
  });
});
