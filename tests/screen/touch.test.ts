import { HOUR_MS } from '../../assets/scripts/data/tuning';
import { dispatch, type Game } from '../../assets/scripts/rules';
import { countOf } from '../../assets/scripts/rules/party/warehouse/stock';
import { awaitsOrder } from '../../assets/scripts/rules/systems/duel/turns';
import { moveTo } from '../../assets/scripts/rules/systems/story/talks';
import { makeBusyBase } from '../rules/base/bases';
import { meet } from '../rules/duel/fights';
import { stock, type Stock } from '../rules/items/bag';
import { saveWith } from './saves';
import { clock, Sitting } from './Sitting';
import { boxOf, middleOf } from './tour/boxes';
import { inScene, inStory } from './visits';

const pointOf = (game: Sitting, path: string) => middleOf(boxOf(game.all(path)[0]));

async function openItem(counts: Stock) {
  const game = await Sitting.open({ storage: saveWith({ cleared: 100, gold: 1e7 }, (each) => stock(each, counts)) });
  for (const path of ['BagTab', 'ItemCell']) {
    game.tap(path);
    game.watch(300);
  }
  return game;
}

async function openStory(change: (game: Game) => unknown) {
  const game = await inStory(saveWith({ cleared: 40, level: 40 }, change));
  game.watch(500);
  return game;
}

async function openScene(name: string, change?: (game: Game) => unknown) {
  const game = await inScene(name, saveWith({ cleared: 200, level: 200 }, change));
  game.watch(500);
  return game;
}

describe('a double tap', () => {
  it.each([
    ['within one frame', []],
    ['80 ms apart', [40, 40]],
    ['300 ms apart', [50, 50, 50, 50, 50, 50]],
    ['with a frame of 900 ms between', [900]],
    ['with two slow frames between', [16, 400, 400]],
  ])('opens a popup and leaves it open, %s', async (_, frames) => {
    const game = await Sitting.open();
    const point = pointOf(game, 'HUD/Settings');
    game.takeAim();
    game.host.tap(point);
    for (const ms of frames) game.host.frame(ms);
    game.host.tap(point);
    expect(game.shows('SettingsPopup')).toBe(true);
    game.watch(400);
    game.host.tap(point);
    expect(game.shows('SettingsPopup')).toBe(false);
  });

  it('trains twice, and a quick finger goes from tab to tab with no wait', async () => {
    const game = await Sitting.open({ storage: saveWith({ gold: 100_000 }) });
    game.tap('TrainButton');
    game.host.tap(game.all('TrainButton')[0]);
    expect(game.state.party[0].level).toBe(3);
    game.host.tap(game.all('PartyTab')[0]);
    expect(game.shows('PartyPanel')).toBe(true);
    game.host.tap(game.all('TrainTab')[0]);
    expect(game.shows('HeroPanel')).toBe(true);
  });

  it("spends one fighter's turn", async () => {
    const game = await openStory((each) => (meet(each, 'gator_prince').state.duel.auto = false));
    game.watchUntil(() => awaitsOrder(game.state.duel.battle));
    game.tap('Orders/Defend');
    const afterOne = JSON.stringify(game.state.duel);
    expect(awaitsOrder(game.state.duel.battle)).toBe(true);
    game.watch(80);
    game.host.tap(game.all('Orders/Defend')[0]);
    expect(JSON.stringify(game.state.duel)).toBe(afterOne);
  });

  it('on the map opens a building, and does nothing in its popup', async () => {
    const game = await openScene('Base', (each) => makeBusyBase(each, 2));
    const point = game.all('Map')[0].getComponent('MapView').pointOf(game.state.base.buildings[0].plot);
    game.tapAt(point);
    const [before, texts] = [JSON.stringify(game.state), game.allText];
    const tapsHeard = game.host.sounds.length;
    game.host.frame(80);
    game.host.tap({ x: 360, y: 20 });
    game.host.tap(point);
    expect(game.shows('BuildingPopup')).toBe(true);
    expect([JSON.stringify(game.state), game.allText, game.host.sounds.length]).toEqual([before, texts, tapsHeard]);
  });

  it('of Enter collects what was earned away, and does not go on to spend it', async () => {
    const game = await Sitting.open({ storage: saveWith({ gold: 100_000 }) });
    game.host.hide();
    clock.now += HOUR_MS;
    game.host.show();
    game.watchUntil(() => game.shows('OfflineRewardPopup'));
    game.press('ENTER');
    game.watch(80);
    game.host.keyDown('ENTER');
    expect([game.shows('OfflineRewardPopup'), game.state.party[0].level]).toEqual([false, 1]);
    game.press('ENTER');
    game.host.keyDown('ENTER');
    expect(game.state.party[0].level).toBe(3);
  });
});

it('a question takes no answer in its first half second, and takes one after a second', async () => {
  const game = await openItem({ tiger_fork: 2 });
  game.tap('SellAll');
  game.watch(500);
  game.host.tap(game.all('QuestionPopup/Yes')[0]);
  expect(countOf(game.state, 'tiger_fork')).toBe(2);
  game.watch(500);
  game.host.tap(game.all('QuestionPopup/Yes')[0]);
  expect(countOf(game.state, 'tiger_fork')).toBe(0);
});

it.each([120, 300, 500, 900, 2500])('tapping through a talk every %i ms gives no reply, wherever it is', async (ms) => {
  const game = await openStory((each) => {
    each.state.story.mode = 'explore';
    each.state.story.heard = ['prologue', 'one_ox_offer', 'one_ox_errand', 'lost_ladle_offer'];
    moveTo(each.state.story, 'wang');
    dispatch(each, { type: 'UseSpot', spot: 'wang' });
  });
  const talks = game.state.story.talks.slice();
  // From the foot of the screen up, so that no reply is picked before the finger is on the button that says it.
  for (const y of [58, 250, 560, 670]) {
    for (let tap = 0; tap < 5; tap++) {
      game.host.tap({ x: 360, y });
      game.watch(ms);
    }
  }
  expect([game.state.story.talks, game.shows('Choices')]).toEqual([talks, true]);
});

describe('what is held', () => {
  it('stops selling when the game is hidden, though no cancel comes', async () => {
    const game = await openItem({ tiger_fork: 100 });
    game.hold(game.all('SellOne')[0]);
    game.watch(1000);
    expect(countOf(game.state, 'tiger_fork')).toBe(97);
    game.host.hide();
    game.host.show();
    game.watch(1000);
    game.host.touchEnd();
    expect(countOf(game.state, 'tiger_fork')).toBe(97);
    game.tap('SellOne');
    expect(countOf(game.state, 'tiger_fork')).toBe(96);
  });

  it('stops training when a popup opens', async () => {
    const game = await Sitting.open({ storage: saveWith({ gold: 100_000 }) });
    game.hold(game.all('TrainButton')[0]);
    game.watch(1000);
    game.all('HUD/Settings')[0].getComponent('GameButton').action();
    game.watch(1000);
    game.host.touchEnd();
    expect(game.state.party[0].level).toBe(4);
  });

  it('lets go of the keys when a popup opens, and takes none under it', async () => {
    const game = await openScene('Wilds');
    const stick = game.all('Stick')[0].getComponent('Stick');
    game.host.keyDown('KEY_D');
    expect(stick.direction).toBe('e');
    game.tap('Menu/Codex');
    expect(stick.direction).toBeUndefined();
    game.host.keyDown('KEY_W');
    expect(stick.direction).toBeUndefined();
  });

  it('lets go of the stick when the game is hidden, until it is touched anew', async () => {
    const game = await openScene('Wilds');
    const stick = game.all('Stick')[0].getComponent('Stick');
    const { x, y } = pointOf(game, 'Stick');
    game.hold({ x: x + 60, y });
    game.host.hide();
    game.host.show();
    game.host.touchMove({ x: x + 70, y });
    expect(stick.direction).toBeUndefined();
    game.hold({ x: x - 60, y });
    expect(stick.direction).toBe('w');
  });

  it('drops nothing from the hotbar after a drag that was cut short', async () => {
    const game = await openScene('Base', (each) => {
      stock(each, { wicker_orb: 1 });
      each.state.wilds.hotbar[0] = 'wicker_orb';
    });
    game.tap('PackTab');
    game.watch(300);
    const { x, y } = pointOf(game, 'BackpackPopup/Slot1');
    game.hold({ x, y });
    game.host.touchMove({ x, y: y + 300 });
    game.host.hide();
    game.host.show();
    game.host.touchEnd({ x, y: y + 300 });
    expect(game.state.wilds.hotbar[0]).toBe('wicker_orb');
  });
});
