import { DAY_MS } from '../../../assets/scripts/data/tuning';
import { sys } from '../../../tools/player/cc';
import { saveWith } from '../saves';
import { clock } from '../Sitting';
import { Fumbler } from './Fumbler';
import { DETOURS, FIRST_ROUTES, OPEN_ROUTES } from './routes';
import { storageOf } from './saves';
import { shippedFiles } from './shipped';
import type { Tourist } from './Tourist';
import { Visitor } from './Visitor';

const MEANT_TO_REPEAT = {
  BackpackPopup: ['Back', 'On'],
  Base: ['Turn'],
  ForgePopup: ['Back', 'Deal', 'On'],
  GearPopup: ['Enhance'],
  ItemInfoUI: ['SellOne'],
  Main: ['AmountButton', 'Fallen', 'Next', 'Previous', 'Revive', 'ShareButton', 'TrainAllButton', 'TrainButton'],
  RealmPopup: ['Burn'],
  RebirthPopup: ['Buy'],
  RelicPopup: ['Next', 'Previous'],
  SettingsPopup: ['Down', 'Up'],
  ShrinePopup: ['AmountButton', 'Back', 'On'],
  Story: ['Buy', 'Page'],
  SweepPopup: ['Next', 'Previous'],
  TalentPopup: ['Learn'],
  Wilds: ['Act', 'Jump'],
};

/** Buttons that only a browser shows. */
const BROWSER_ONLY = ['Download'];

/** A row that is its prefab's root is left out, since the game renames it. */
function everyButton(): string[] {
  const names = shippedFiles().flatMap((objects) =>
    objects
      .filter(({ __type__: type }) => type === 'cc.Button')
      .map(({ node }) => objects[node.__id__])
      .flatMap(({ _name: name, _parent: parent }) => (parent ? name.replace(/\d+/g, '') : [])),
  );
  return [...new Set(names)].sort();
}

function halt({ visitor }: Tourist) {
  visitor.store.stop({ cause: 'error', message: 'Error: an example' });
}

function fillStorage({ visitor }: Tourist) {
  sys.localStorage.setItem = () => undefined;
  visitor.watchUntil(() => visitor.shows('TroublePopup'));
}

/** It stands outside the scene's content, where the fumbler does not look. */
async function tapBanner(fumbler: Fumbler) {
  if (!fumbler.names.has('Unsaved')) await fumbler.tapTwice(fumbler.visitor.all('Unsaved')[0]);
}

function waitFor(path: string) {
  return ({ visitor }: Tourist) => visitor.watchUntil(() => visitor.shows(path));
}

function keepBackups({ visitor }: Tourist) {
  visitor.store.save();
  clock.now += 2 * DAY_MS;
  visitor.watchUntil(() => visitor.shows('OfflineRewardPopup'));
  visitor.store.save();
}

it('a double tap on any button of any screen does what one tap does, unless the button is meant to repeat', async () => {
  const fumbler = new Fumbler();
  await fumbler.exhaust([...FIRST_ROUTES, ...OPEN_ROUTES], storageOf('late'));
  for (const [change, route] of DETOURS) await fumbler.exhaust([route], storageOf('late', change));
  await fumbler.exhaust([[keepBackups, 'Collect Settings Saves'], [halt]], storageOf('new'));
  await fumbler.exhaust([[waitFor('Revive')]], saveWith({ cleared: 100, level: 60 }));
  await fumbler.exhaust([[waitFor('Moment/Away')]], saveWith({ cleared: 9, level: 200 }));
  await fumbler.exhaust([['InnTab sweep Picker/Previous Stage1']], storageOf('bare'));
  await fumbler.exhaust([[fillStorage, 'GoOn', tapBanner]], storageOf('bare'));

  expect([...fumbler.faults]).toEqual([]);
  const meant = Object.entries(MEANT_TO_REPEAT).flatMap(([screen, names]) => names.map((name) => `${screen}/${name}`));
  expect([...fumbler.rapid].sort()).toEqual(meant.sort());
  // A button that is missed needs a route that shows it.
  expect(everyButton().filter((name) => !fumbler.names.has(name))).toEqual(BROWSER_ONLY);
}, 300_000);

it('finds the fault when every tap is taken', async () => {
  const fumbler = new Fumbler();
  await fumbler.begin(await Visitor.arrive({ storage: storageOf('new') }));
  fumbler.visitor.host.script('components/controls/taps').taps.end = () => true;
  await fumbler.tapTwice(fumbler.visitor.all('HUD/Settings')[0]);
  expect([...fumbler.faults]).toEqual(['the second tap acts: HUD/Settings']);
});
