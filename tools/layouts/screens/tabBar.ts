// The lacquer bar at the bottom of the screen.
import { FEATURE_IDS } from '../../../assets/scripts/data/features';
import { TAB_IDS } from '../../../assets/scripts/data/guide/tabs';
import { asset, node, part, ref, script, type NodeLayout } from '../language';
import { centred, picture, plate, spriteOf, tappable } from './parts';
import type { Screen, Tab } from './screen';
import { labelOf, phrase } from './text';

export const TAB_BAR_HEIGHT = 112;
const TAB_WIDTH = 720 / TAB_IDS.length;

function plainTabButton({ id, icon, caption, topic, venues, opensWith, panel }: Tab & { panel: string }): NodeLayout {
  const behaviour = script('Tab', {
    id,
    topic,
    venues,
    opensWith: opensWith ?? 'none',
    panel: asset.prefab(panel),
    dot: ref('Dot'),
    ownIcon: asset.frame(`atlases/ui/${icon}`),
    plate: ref('Plate'),
    icon: spriteOf('Icon'),
    caption: labelOf('Caption'),
  });
  const box = centred((TAB_IDS.indexOf(id) + 0.5) * TAB_WIDTH - 360, 0, TAB_WIDTH, TAB_BAR_HEIGHT);
  return node(`${id[0].toUpperCase()}${id.slice(1)}Tab`, tappable(box, behaviour), [
    plate('Plate', 'button_paper', centred(0, 4, 94, 112)),
    picture('Icon', icon, centred(0, 24, 50), 'brass'),
    phrase('Caption', caption, centred(0, -22, 84, 44), { size: 28, hue: 'gold' }),
    picture('Dot', 'red_dot', { at: [28, 38], active: false }),
  ]);
}

const tabButton = part('TabButton', plainTabButton, {
  id: 'train',
  icon: 'icon_train',
  caption: 'train.title',
  topic: 'road',
  venues: ['train'],
  panel: 'HeroPanel',
});

function theOne<T>(found: readonly T[], what: string): T {
  if (found.length !== 1) throw new Error(`There should be one ${what}, and there are ${String(found.length)}.`);
  return found[0];
}

/** Has the tab of each panel among the screens. */
export function tabBar(screens: readonly Screen[]): NodeLayout {
  const tabs = screens.flatMap(({ name, tab }) => (tab ? [{ ...tab, panel: name }] : []));
  const venues = tabs.flatMap((tab) => tab.venues);
  for (const feature of FEATURE_IDS) {
    const ways = venues.filter((venue) => venue === feature);
    theOne(ways, `door or tab for the feature "${feature}"`);
  }
  const buttons = TAB_IDS.map((id) => {
    const claims = tabs.filter((tab) => tab.id === id);
    return tabButton(theOne(claims, `panel for the tab "${id}"`));
  });
  const behaviour = script('TabBar', { panelArea: ref('Panels'), tabs: buttons.map(({ name }) => ref(name, 'Tab')) });
  const widget = { left: 0, right: 0, bottom: 0 };
  return plate('TabBar', 'tab_bar', { size: [720, TAB_BAR_HEIGHT], widget, components: [behaviour] }, buttons);
}
