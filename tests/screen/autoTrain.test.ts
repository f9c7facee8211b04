import { advance, dispatch, type Game } from '../../assets/scripts/rules';
import { addItem } from '../../assets/scripts/rules/party/warehouse/stock';
import { startTalk } from '../../assets/scripts/rules/systems/story/talks';
import { saveWith } from './saves';
import { Sitting } from './Sitting';

/** A level costs a few seconds' income, so auto-train is always about to buy one. */
function open(change?: (game: Game) => void) {
  const storage = saveWith({ cleared: 100, stage: 30, level: 30 }, (game) => {
    Object.assign(game.state, { autoTrain: true, road: { ...game.state.road, holding: true } });
    change?.(game);
  });
  return Sitting.open({ storage });
}

async function inTown(talk: 'liu_inn' | 'qian_shop') {
  const sitting = await open((game) => {
    Object.assign(game.state.story, { mode: 'explore', heard: ['prologue'] });
    advance(game, 60_000);
    startTalk(game, talk);
    dispatch(game, { type: 'SkipTalk' });
  });
  sitting.tap('StoryTab');
  sitting.watch(500);
  await sitting.travel('StoryPanel/Enter');
  sitting.watch(2000);
  return sitting;
}

/** The levels that auto-train buys in 15 seconds. */
function trainedSoon(sitting: Sitting): number {
  const before = sitting.state.totals.levelsTrained;
  sitting.watch(15_000);
  return sitting.state.totals.levelsTrained - before;
}

describe('with auto-train on', () => {
  it('the inn can be paid', async () => {
    const sitting = await inTown('liu_inn');
    const { totals, story } = sitting.state;
    sitting.tap('Choice1');
    const trained = totals.levelsTrained;
    sitting.watchUntil(() => totals.levelsTrained > trained);
    sitting.tap('Say');
    expect(story.talks[0]).not.toBe('liu_inn');
  });

  it("the story's shop keeps the gold for itself, and training goes on after it", async () => {
    const sitting = await inTown('qian_shop');
    expect(trainedSoon(sitting)).toBe(0);
    expect(sitting.text('Shop/HoldNote')).toBe('Auto-train waits while you are here');
    sitting.tap('Shop/Buy', 3);
    expect(sitting.texts('Shop/Held')[3]).toBe('Have 1');
    sitting.watch(500);
    sitting.tap('Shop/Leave');
    expect(trainedSoon(sitting)).toBeGreaterThan(0);
  });

  it.each([
    ['the forge', 'InnTab Doors/forge'],
    ['the shrine', 'InnTab Doors/shrine'],
    ['incense', 'InnTab Doors/realms'],
    ['enhancing', 'BagTab WarehousePanel/Gear Slots/gourd'],
  ])('gold is saved up for %s while it is open, and training goes on after it', async (_what, route) => {
    const sitting = await open((game) => addItem(game, { item: 'forge_stone', count: 5 }));
    for (const step of route.split(' ')) {
      sitting.tap(step);
      sitting.watch(500);
    }
    expect([trainedSoon(sitting), sitting.shows('HoldNote')]).toEqual([0, true]);
    sitting.press('ESCAPE');
    expect(trainedSoon(sitting)).toBeGreaterThan(0);
  });
});

it('says nothing of auto-train at a counter while it is off', async () => {
  const sitting = await open(({ state }) => (state.autoTrain = false));
  sitting.tap('InnTab');
  sitting.watch(500);
  sitting.tap('Doors/forge');
  expect([sitting.shows('ForgePopup'), sitting.shows('HoldNote')]).toEqual([true, false]);
});

it("shows auto-train's share above the heroes while it is on, and steps it at a tap", async () => {
  const sitting = await open(({ state }) => Object.assign(state, { autoTrain: false, gold: 9000 }));
  expect(sitting.shows('ShareButton')).toBe(false);
  sitting.tap('AutoButton');
  expect(sitting.all('HeroPanel/List')[0].children[0].name).toBe('TrainingShare');
  expect([sitting.text('ShareButton/Caption'), sitting.text('Split')]).toEqual([
    '75%',
    'It has 0, and leaves you 9,000',
  ]);
  sitting.tap('ShareButton');
  sitting.tap('ShareButton');
  expect([sitting.text('ShareButton/Caption'), sitting.state.trainingFund.sharePercent]).toEqual(['25%', 25]);
});
