import type { Node } from 'cc';
import { saveWith } from './saves';
import { clock, Sitting } from './Sitting';

async function open(save: Parameters<typeof saveWith>[0], reducedMotion = false) {
  const game = await Sitting.open({ storage: saveWith(save) });
  game.store.changeSettings({ reducedMotion });
  await game.host.settle();
  return game;
}

const frameOf = (node: Node): string => node.getComponent('cc.Sprite').spriteFrame?.name ?? '';
const layersOf = (fighter: Node): Node[] =>
  fighter.getChildByPath('Figure/Body').children.filter(({ active }) => active);
const faceOf = (fighter: Node) => /fierce|hurt|down/.exec(layersOf(fighter).map(frameOf).join())?.[0] ?? 'calm';
const propOf = (fighter: Node) => layersOf(fighter).find((layer) => frameOf(layer).includes('_prop_'));

/** The times, in seconds, at which a node comes into view. */
function showings(game: Sitting, path: string, seconds: number): number[] {
  const times = [];
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    const showed = game.shows(path);
    game.watch(100);
    if (!showed && game.shows(path)) times.push(tenth / 10);
  }
  return times;
}

describe('a fighter', () => {
  it('swings his staff down with a fierce face, winces, falls, and is calm between', async () => {
    const game = await open({ cleared: 9, level: 1 });
    const wukong = game.all('HeroSlot').find((slot) => frameOf(layersOf(slot)[0]) === 'wukong');
    const faces = new Set<string>();
    let lowest = 0;
    game.watchUntil(() => {
      faces.add(faceOf(wukong));
      if (faceOf(wukong) === 'fierce') lowest = Math.min(lowest, propOf(wukong).angle);
      return faces.has('down');
    });
    expect([[...faces].sort(), lowest < -50]).toEqual([['calm', 'down', 'fierce', 'hurt'], true]);
    game.watch(500);
    expect(wukong.getChildByPath('Figure/Body').angle).toBe(64);
  });

  it('has one sign for each status that it holds, side by side, until that runs out', async () => {
    const game = await open({ cleared: 0, level: 1 });
    const { now, fight } = game.state;
    const signs = () =>
      game
        .all('Enemy/StatusIcon')
        .filter((sign) => sign.getComponent('cc.UIOpacity').opacity > 0)
        .map((sign) => [frameOf(sign.children[0]), sign.position.x]);
    fight.enemies[0].statuses.push(
      { id: 'soaked', by: 0, power: 1, endsAt: now + 1000 },
      { id: 'weak', by: 0, power: 10, endsAt: now + 500 },
      { id: 'weak', by: 1, power: 10, endsAt: now + 500 },
    );
    game.watch(200);
    expect(signs()).toEqual([
      ['icon_weak', -16],
      ['icon_soaked', 16],
    ]);
    game.watch(500);
    expect(signs()).toEqual([['icon_soaked', 0]]);
    game.watch(500);
    expect(signs()).toEqual([]);
  });

  it('holds a wind-up through the blows that it takes', async () => {
    const game = await open({ cleared: 129, level: 150 });
    const [boss] = game.all('Enemy');
    game.watchUntil(() => game.frameNames('Enemy/StatusIcon/Icon').includes('icon_winding'), 10_000);
    game.watch(700);
    game.all('Enemy/Figure')[0].getComponent('Figure').hurt(true);
    game.watch(100);
    expect([faceOf(boss), propOf(boss).angle > 10]).toEqual(['fierce', true]);
  });

  it("stands in its place, as a puppet, from a boss's first frame", async () => {
    const game = await open({ cleared: 8, level: 60 });
    game.watchUntil(() => game.state.road.stage === 10 && game.shows('Aura'));
    expect(propOf(game.all('Enemy')[0])).toBeDefined();
    expect(game.all('Enemy/Figure')[0].position.x).toBe(0);
  });
});

describe('a cut-in', () => {
  it('names the skill, and waits 90 s before it shows the same legend again', async () => {
    const game = await open({ cleared: 19, level: 12 });
    game.watchUntil(() => game.shows('CutIn/Stroke'));
    expect(game.text('CutIn/Skill')).toBe('Staff of Reason');
    game.watch(1000);
    expect(game.shows('CutIn/Stroke')).toBe(false);
    expect(showings(game, 'CutIn/Stroke', 40)).toEqual([]);
    clock.now += 50_000;
    expect(showings(game, 'CutIn/Stroke', 40)).toHaveLength(1);
  });

  it('never comes with reduced motion', async () => {
    expect(showings(await open({ cleared: 19, level: 12 }, true), 'CutIn/Stroke', 30)).toEqual([]);
  });
});

describe("a boss's first defeat", () => {
  it('has a moment, which leaves the panel its taps, and goes at a tap of its own', async () => {
    const game = await open({ cleared: 9, level: 20, gold: 1e6 });
    game.watchUntil(() => game.shows('Moment'));
    expect([game.frameName('Moment/Seal'), game.text('Moment/Gain')]).toEqual(['seal_boss', 'Boss 1']);
    game.tap('BagTab');
    expect([game.shows('WarehousePanel'), game.shows('Moment')]).toEqual([true, true]);
    game.tap('Moment/Away');
    expect(game.shows('Moment')).toBe(false);
  });

  it('has one moment in a quick climb past several, and none in a catch-up or for a boss beaten before', async () => {
    const climb = await open({ cleared: 9, level: 200 });
    expect(showings(climb, 'Moment', 50)).toHaveLength(1);
    expect(climb.state.road.highestStage).toBeGreaterThan(30);

    const away = await open({ cleared: 9, level: 200 });
    clock.now += 8000;
    expect([showings(away, 'Moment', 2), away.state.road.highestStage > 10]).toEqual([[], true]);

    const again = await open({ cleared: 15, stage: 10, level: 200 });
    expect([showings(again, 'Moment', 4), again.state.totals.bossWins > 0]).toEqual([[], true]);
  });
});
