import { LESSONS } from '../../assets/scripts/data/guide/lessons';
import { componentOf, type FileLayout, type NodeLayout, node, script } from '../../tools/layouts/language';
import { LAYOUTS, layoutsOf, SCREENS } from '../../tools/layouts/screens';
import { enterTarget } from '../../tools/layouts/screens/guide/landmarks';
import { popup } from '../../tools/layouts/screens/popup';
import { handedOver, type Door, type Screen } from '../../tools/layouts/screens/screen';

const within = (root: NodeLayout): NodeLayout[] => [root, ...root.children.flatMap(within)];
const nodesOf = (layouts: readonly FileLayout[]) => layouts.flatMap(({ root }) => within(root));
const doorsOf = (screens: Screen[]) => nodesOf(layoutsOf(screens)).find(({ name }) => name === 'Doors');
const behind = (name: string, door: Door) => popup(script(name), [], { door });

const PLAIN = { name: 'hub.statistics.name', guide: 'hub.statistics.guide', icon: 'coin' } as const;

it('gives the Inn a door for each popup that asks for one, in the order in which they open', () => {
  const added = [behind('Late', { ...PLAIN, opensWith: 'wilds' }), behind('Early', PLAIN)];
  const names = doorsOf([...SCREENS, ...added]).children.map(({ name }) => name);
  const known = ['EarlyDoor', 'realms', 'shrine', 'LateDoor', 'forge'];
  expect(names.filter((name) => known.includes(name))).toEqual(known);
});

it('makes the Inn one row longer for every two doors', () => {
  const heightWith = (count: number) =>
    doorsOf([...SCREENS, ...Array.from({ length: count }, (_, at) => behind(`Extra${at}`, PLAIN))]).size[1];
  expect([heightWith(2) - heightWith(0), heightWith(8) - heightWith(0)]).toEqual([136, 544]);
});

it("keeps a renamed popup's door", () => {
  const renamed = SCREENS.map((screen) => (screen.name === 'SweepPopup' ? { ...screen, name: 'Broom' } : screen));
  const door = doorsOf(renamed).children.find(({ name }) => name === 'sweep');
  expect(componentOf(door, 'InnButton').fields.popup).toEqual({ kind: 'prefab', path: 'Broom' });
});

it('keeps the door of a popup that is handed over to the editor, and no longer writes the popup', () => {
  const screens = [...SCREENS, handedOver(behind('Drawn', PLAIN))];
  const names = [...layoutsOf(screens), ...doorsOf(screens).children].map(({ name }) => name);
  expect(names.filter((name) => name.startsWith('Drawn'))).toEqual(['DrawnDoor']);
});

it.each<[string, Screen[]]>([
  ['door or tab for the feature "sweep", and there are 0', SCREENS.filter(({ name }) => name !== 'SweepPopup')],
  [
    'door or tab for the feature "story", and there are 2',
    [...SCREENS, behind('Tale', { feature: 'story', icon: 'coin' })],
  ],
  ['panel for the tab "road", and there are 0', SCREENS.filter(({ name }) => name !== 'StagePanel')],
])('refuses the screens when there should be one %s', (message, screens) => {
  expect(() => layoutsOf(screens)).toThrow(message);
});

it('refuses an Enter target that is no button', () => {
  expect(() => enterTarget(node('Caption'))).toThrow('Caption is no button');
});

it('has a landmark for every lesson to point at', () => {
  const marked = nodesOf([...SCREENS, ...LAYOUTS]).map((each) => componentOf(each, 'Landmark')?.fields.landmark);
  expect(Object.values(LESSONS).filter(({ hand }) => hand && !marked.includes(hand))).toEqual([]);
});
