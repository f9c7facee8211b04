import { expect } from '@playwright/test';
import { moveTo } from '../../assets/scripts/rules/systems/story/talks';
import { saveWith } from '../screen/saves';
import { test, type Phone } from './Phone';

/** A step's worth of the game's time to each frame. */
async function watchUntil(phone: Phone, path: string) {
  while ((await phone.count(path)) === 0) await phone.watch(300, 1);
}

async function walk(phone: Phone, steps: number) {
  for (let step = 0; step < steps; step++) await phone.watch(300, 1);
}

async function tapTile(phone: Phone, x: number, y: number) {
  const point = await phone.page.evaluate(
    (tile) => {
      const at = window.findShown('Map')[0].getComponent('MapView').pointOf(tile);
      const scale = innerWidth / window.cc.view.getVisibleSize().width;
      return { x: at.x * scale, y: innerHeight - at.y * scale };
    },
    { x, y },
  );
  await phone.takeAim();
  await phone.page.touchscreen.tap(point.x, point.y);
}

async function hearOut(phone: Phone) {
  await watchUntil(phone, 'Dialogue');
  await phone.tap('Skip');
}

test('takes a quest, buys, wins a fight in the cave, opens a chest and hands the quest in', async ({ phone }) => {
  await phone.open(
    saveWith({ cleared: 40, level: 40, gold: 2000 }, ({ state: { story, duel, random } }) => {
      story.mode = 'explore';
      story.heard = ['prologue', 'wrong_ox_offer', 'wrong_ox_done', 'head_clerk_offer'];
      story.kills = { hill_wolf: 2 };
      // The second step in the cave meets a pair of wolves.
      story.quietSteps = 1;
      random.story = 0;
      moveTo(story, 'qian');
      for (const member of duel.party) member.level = 9;
    }),
  );
  await phone.tap('StoryTab');
  await phone.tap('StoryPanel/Enter');

  await phone.tap('Exploring/Use');
  await hearOut(phone);
  await phone.tap('RemedyRow/Buy');
  expect(await phone.text('RemedyRow/Held')).toBe('Have 1');
  await phone.tap('Shop/Leave');
  const { gold } = await phone.saved();

  await tapTile(phone, 16, 13);
  await walk(phone, 9);
  await tapTile(phone, 17, 8);
  await hearOut(phone);
  await phone.tap('Journal');
  await phone.tap('QuestRow/Track', 1);
  await phone.tap('Resume');
  expect(await phone.text('Tracker/Goal')).toBe("See off the cave's wolves 2/4");

  await phone.tap('Lead');
  await hearOut(phone);
  expect(await phone.text('Place')).toBe('Cloud-Ladder Hall');
  await tapTile(phone, 15, 27);
  await watchUntil(phone, 'Orders');
  await phone.tap('Orders/Speed');
  await phone.tap('Orders/Auto');
  await watchUntil(phone, 'Result/Continue');
  await phone.tap('Result/Continue');

  await phone.waitFor('Exploring');
  await tapTile(phone, 16, 27);
  await walk(phone, 5);
  await tapTile(phone, 20, 25);
  while ((await phone.saved()).story.opened.length === 0) await phone.watch(300, 1);
  expect(await phone.text('Tracker/Goal')).toBe('Report to Smith Tie');

  await phone.tap('Lead');
  await hearOut(phone);
  const state = await phone.saved();
  expect(state.story.heard.at(-1)).toBe('wolf_trade_done');
  expect(state.totals.passiveGold).toBeGreaterThan(0);
  expect(state.gold).toBeGreaterThan(gold);
});
