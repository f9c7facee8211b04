import type { Node } from 'cc';
import { LANGUAGES } from '../../assets/scripts/data/text';
import { advance, type Game } from '../../assets/scripts/rules';
import { meet } from '../rules/duel/fights';
import { goOut } from '../rules/wilds/outings';
import { coverings, inkOf, isUnder, type Ward, wardOf } from './covering';
import { saveWith } from './saves';
import { Sitting } from './Sitting';
import { boxOf, holds, pathOf, shared } from './tour/boxes';
import { inScene, inStory } from './visits';

const SCREENS = {
  '9:16 with a notch': { width: 360, height: 640, notch: 44 },
  '9:21': { width: 360, height: 840, notch: 0 },
  '3:4': { width: 768, height: 1024, notch: 0 },
};
const THE_FIGHT = ['Enemies', 'BeastSpot', 'Heroes', 'Effects', 'LeaderMarks', 'CutIn'];
/** Before the first is a pack of three, and before the second a boss. */
const WALLS = { pack: 40, boss: 41 };

function raiseToasts(game: Sitting, heroes = ['A', 'B', 'C']) {
  const { toast } = game.host.script('components/toasts/toast');
  for (const hero of heroes) toast('success', 'toast.joined', { hero });
  game.host.frame(100);
}

/** With the clock stopped, every figure comes to rest. */
async function restingFigures(game: Sitting): Promise<Ward[]> {
  await game.host.settle();
  for (let frame = 0; frame < 5; frame++) game.host.frame(250);
  return [...game.all('HeroSlot/Picture'), ...game.all('Enemy/Picture')].map(wardOf);
}

/** Five heroes at the start of a fight, farming behind a wall. */
function farming(wall: number, options: object) {
  const storage = saveWith({ cleared: wall - 1, level: 12 }, (game) => {
    while (game.state.fight.stage === wall) advance(game, 100);
  });
  return Sitting.open({ storage, ...options });
}

function intrusions(game: Sitting, figures: Ward[]): string[] {
  const bars = [...game.all('Field/HpBar'), ...game.all('EnemyHpBar')].map(wardOf);
  const fight = THE_FIGHT.flatMap((name) => game.all(`Field/${name}`));
  const foeBar = game.all('FoeBar');
  return coverings([...figures, ...bars], (upper, ward) => isUnder(upper, isUnder(ward, foeBar) ? foeBar : fight));
}

/** The middle of a figure's upper half. */
function faceOf({ node, box: { left, right, bottom, top } }: Ward): Ward {
  const [quarter, height] = [(right - left) / 4, top - bottom];
  return {
    node,
    box: { left: left + quarter, right: right - quarter, bottom: top - height / 2, top: top - height / 5 },
  };
}

function crowding(game: Sitting, figures: Ward[]): string[] {
  const bodies = figures.map(({ node }) => node);
  const offStage = figures.filter(({ box }) => !holds(boxOf(game.all('Battle')[0]), box));
  const wards = [...figures.map(faceOf), ...game.all('Field/HpBar').map(wardOf)];
  return [
    ...offStage.map(({ node }) => `${pathOf(node)} is cut off`),
    ...coverings(wards, (upper) => !bodies.includes(upper)),
  ];
}

function moveOnto(node: Node, { worldPosition }: Node) {
  node.setPosition(node.parent.getComponent('cc.UITransform').convertToNodeSpaceAR(worldPosition));
}

/** Those of the wards on which the check fails to see an intruder, when it is put there. */
function blindSpots(game: Sitting, figures: Ward[], intruder: Node): string[] {
  const home = intruder.position.clone();
  const wards = [figures[0].node, figures[5].node, game.all('HeroSlot/HpBar')[0], game.all('EnemyHpBar')[0]];
  const missed = wards.filter((ward) => {
    moveOnto(intruder, ward);
    const faults = intrusions(game, figures);
    return !faults.some((fault) => fault.startsWith(pathOf(intruder)) && fault.endsWith(` covers ${pathOf(ward)}`));
  });
  intruder.setPosition(home);
  return missed.map((ward) => `${intruder.name} would go unseen on ${pathOf(ward)}`);
}

describe.each(LANGUAGES)(
  "in %s, at three sizes, under a wall's notice, three toasts and a shower of coins",
  (language) => {
    it.each([
      ['a pack', WALLS.pack, 3],
      ['a boss', WALLS.boss, 1],
    ])('nothing covers the party or %s, and whatever is put on them is seen', async (_, wall, foes) => {
      const game = await farming(wall, { language });
      for (let frame = 0; frame < 60 && !game.text('WallNotice/Advice'); frame++) game.host.frame(0);
      const faults = new Set<string>();
      for (const [size, { width, height, notch }] of Object.entries(SCREENS)) {
        game.host.resize(width, height, notch);
        const figures = await restingFigures(game);
        raiseToasts(game);
        game.host.script('components/shell/requests').requests.emit({ type: 'ShowerCoins' });
        const staged = [
          figures.length,
          game.all('MessageToast').length,
          game.shows('WallNotice/Plate'),
          game.shows('Gourd'),
        ];
        expect(staged).toEqual([5 + foes, 3, true, true]);
        for (const fault of crowding(game, figures)) faults.add(`${size}: ${fault}`);
        for (let look = 0; look < 4; look++) {
          game.host.frame(200);
          for (const fault of intrusions(game, figures)) faults.add(`${size}: ${fault}`);
        }
        for (const intruder of ['MessageToast', 'WallNotice/Plate', 'Gourd'])
          for (const fault of blindSpots(game, figures, game.all(intruder)[0])) faults.add(`${size}: ${fault}`);
      }
      expect([...faults]).toEqual([]);
    });
  },
);

describe('on the shortest screen', () => {
  const screen = SCREENS['9:16 with a notch'];

  it('keeps the panel 372 tall, and lets the battle give way', async () => {
    const game = await Sitting.open(screen);
    const heightOf = (name: string) => game.all(name)[0].getComponent('cc.UITransform').height;
    expect([heightOf('Battle'), heightOf('Panels')]).toEqual([380, 372]);
    game.host.resize(360, 840, 44);
    game.host.frame(0);
    expect([heightOf('Battle'), heightOf('Panels')]).toEqual([620, 532]);
  });

  it("keeps a boss's banner, its rules and the plea for a fallen leader off the fighters", async () => {
    const game = await Sitting.open({ storage: saveWith({ cleared: 38, level: 90 }), ...screen });
    game.watchUntil(() => game.shows('Ribbon'));
    const figures = await restingFigures(game);
    expect([game.shows('Ribbon'), game.shows('BossRules'), ...intrusions(game, figures)]).toEqual([true, true]);

    const weak = await Sitting.open({ storage: saveWith({ cleared: 39, level: 1 }), ...screen });
    const standing = await restingFigures(weak);
    weak.watchUntil(() => weak.shows('Revive'));
    expect(intrusions(weak, standing)).toEqual([]);
  });

  it('has room for the leader, plumes and all, in each of the five places', async () => {
    const game = await farming(WALLS.boss, screen);
    for (let turn = 0; turn < 4; turn++) {
      game.state.party.unshift(game.state.party.pop());
      game.store.emit({ type: 'PartyChanged' });
      const figures = await restingFigures(game);
      expect([...crowding(game, figures), ...intrusions(game, figures)]).toEqual([]);
    }
  });

  it('would notice a foe before another', async () => {
    const game = await farming(WALLS.pack, screen);
    await restingFigures(game);
    moveOnto(game.all('Enemy')[2], game.all('Enemy')[0]);
    expect(crowding(game, await restingFigures(game))).toContainEqual(
      expect.stringMatching(/Picture covers .*Picture$/),
    );
  });
});

describe('away from the road, toasts keep clear of the bars and banners', () => {
  const screen = SCREENS['9:16 with a notch'];

  async function visit(scene: string, prepare?: (game: Game) => void) {
    const game = await inScene(scene, saveWith({ cleared: 90, level: 70 }, prepare), screen);
    game.watch(300);
    return game;
  }

  function expectClear(game: Sitting, ...paths: string[]) {
    raiseToasts(game, ['The Great Sage, Equal of Heaven, Keeper of the Horses', 'B', 'C']);
    const toasts = game.all('MessageToast').map(inkOf);
    const isCovered = (bar: Node) => toasts.some((toast) => shared(toast, boxOf(bar)));
    expect([...paths, 'MessageToast'].filter((path) => !game.shows(path))).toEqual([]);
    expect(paths.filter((path) => game.all(path).some(isCovered))).toEqual([]);
  }

  it('of the story', async () => {
    const game = await inStory(saveWith({ cleared: 40, level: 40 }), screen);
    expectClear(game, 'Cutscene/Heading', 'Dialogue/Box');
    for (let talks = 0; talks < 3 && game.shows('Skip'); talks++) game.tap('Skip');
    expectClear(game, 'TopBar', 'Tracker', 'Party');
  });

  it('of its battles', async () => {
    const game = await visit('StoryBattle', (game) => void meet(game, 'wolf_pair'));
    expectClear(game, 'TurnOrder', 'Banner', 'Log', 'Cards', 'Fighters/Hp');
  });

  it('of the wilds', async () => {
    const game = await visit('Wilds', (game) => goOut(game, { at: { x: 19, y: 38 } }));
    const ram = game.state.wilds.trip.roamers.find(({ kind, den }) => kind === 'cloud_ram' && den.y === 36);
    game.tapTile(ram.walker.to);
    game.watchUntil(() => game.shows('LandHud/Target'), 5000);
    expectClear(game, 'TopBar', 'GoalLine', 'LandHud/Target', 'Hotbar');
  });

  it('of the base', async () => {
    expectClear(await visit('Base'), 'BaseHud/Bar', 'Day', 'BaseHud/Next', 'Tabs');
  });
});

it.each([
  ['9:16 with a notch', 0],
  ['9:21', 255],
])("at %s, a boss's plaque has an opacity of %i while a name is called out above", async (screen, opacity) => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 39, level: 12 }), ...SCREENS[screen] });
  const plaque = game.all('BossRules/Plaque')[0].getComponent('cc.UIOpacity');
  game.all('CalloutAbove')[0].getComponent('Callout').call('Gold Rope', 'relic');
  for (let frame = 0; frame < 3; frame++) game.host.frame(100);
  expect([game.text('CalloutAbove/Name'), plaque.opacity]).toEqual(['Gold Rope', opacity]);
  for (let frame = 0; frame < 6; frame++) game.host.frame(250);
  expect([game.shows('CalloutAbove/Name'), plaque.opacity]).toEqual([false, 255]);
});
