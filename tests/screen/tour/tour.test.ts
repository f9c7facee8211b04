import { LANGUAGES } from '../../../assets/scripts/data/text';
import { STORY_MODES } from '../../../assets/scripts/rules/systems/story/modes';
import { START } from '../saves';
import { clock } from '../Sitting';
import { DETOURS, FIRST_ROUTES, LATE_ROUTES, OPEN_ROUTES } from './routes';
import { type SaveName, storageOf } from './saves';
import { shippedFiles } from './shipped';
import { Tourist } from './Tourist';
import { Visitor } from './Visitor';

const ROUTES = {
  new: FIRST_ROUTES,
  bare: [...OPEN_ROUTES, ...FIRST_ROUTES],
  late: [...LATE_ROUTES, ...OPEN_ROUTES, ...FIRST_ROUTES],
};

/** In the form of `Tourist.seen`, from the files that the game ships. */
function everyScreen(): string[] {
  const named = shippedFiles()
    .flat()
    .flatMap(({ __type__: type, _name: name }) => {
      if (type === 'cc.Scene' || (type === 'cc.Node' && /(Popup|Panel|Page|UI)$/.test(name))) return [name];
      return type === 'cc.Node' && name.endsWith('Tab') ? [`tapped ${name}`] : [];
    });
  return [...new Set(named), ...STORY_MODES.map((mode) => `mode ${mode}`)];
}

const SCREENS = everyScreen();

describe.each(LANGUAGES)('in %s, at three sizes', (language) => {
  const seen = new Set<string>();

  it.each<SaveName>(['new', 'bare', 'late'])(
    'every screen of a %s game is legible and can be touched',
    async (save) => {
      const tourist = new Tourist(seen);
      const arrive = async (change?: Parameters<typeof storageOf>[1]) => {
        clock.now = START;
        await tourist.begin(await Visitor.arrive({ language, storage: storageOf(save, change) }));
      };
      await arrive();
      for (const route of ROUTES[save]) {
        await tourist.follow(route);
        await tourist.visitor.goHome();
      }
      for (const [change, route] of save === 'new' ? [] : DETOURS) {
        await arrive(change);
        await tourist.follow(route);
      }
      await tourist.seeHalt();
      expect([...tourist.faults]).toEqual([]);
      // In the other games, some buttons have nothing to act on.
      if (save === 'late') expect(tourist.missed).toEqual([]);
    },
    300_000,
  );

  it('the tour has seen every scene, panel, popup, page, tab and mode', () => {
    expect(SCREENS.filter((name) => !seen.has(name))).toEqual([]);
  });
});
