import { LOADOUT_COUNT, MOST_LOADOUTS } from '../../../../assets/scripts/data/recruit';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, FILL, node, part, ref, script, type NodeLayout } from '../../language';
import { BEAST_ROW_HEIGHT, beastRow } from '../beasts/row';
import { oddsShift, oddsShiftOf } from '../odds';
import { listRow, panel } from '../panel';
import {
  across,
  blank,
  centred,
  fromLeft,
  fromRight,
  numbered,
  picture,
  plate,
  spriteOf,
  tappable,
  TEXT_BUTTON_PARTS,
  textButton,
  TOUCH,
} from '../parts';
import { LEFT, phrase, text } from '../text';
import { elementRing } from './elementsPopup';
import { BOARD_HEIGHT, GHOST, heroDrag, lineupBoard } from './lineup';

function plainLoadoutButton(index: number): NodeLayout {
  const faces = numbered('Face', BATTLE.partySize - 1).map((name, slot) =>
    blank(name, centred(slot % 2 ? 20 : -20, slot < 2 ? 19 : -15, 38)),
  );
  const behaviour = script('LoadoutButton', { ...TEXT_BUTTON_PARTS, faces: faces.map(({ name }) => spriteOf(name)) });
  const caption = text('Caption', '阵容1', { widget: { ...FILL, left: 8, right: 8, bottom: 4 } }, { wrap: true });
  return plate(
    `Loadout${String(index + 1)}`,
    'button_paper',
    tappable(fromLeft((index % LOADOUT_COUNT) * 116, Math.floor(index / LOADOUT_COUNT) * TOUCH, 114, TOUCH), behaviour),
    [caption, ...faces],
  );
}

const loadoutButton = part('LoadoutButton', plainLoadoutButton, 0);

const loadoutButtons = Array.from({ length: MOST_LOADOUTS }, (_, index) => loadoutButton(index));

const loadoutBar = script('LoadoutBar', {
  buttons: loadoutButtons.map(({ name }) => ref(name, 'LoadoutButton')),
  saveButton: ref('SaveButton', 'TextButton'),
  frame: ref('Teams', 'cc.UITransform'),
  rowHeight: TOUCH,
});

function listHeading(name: string, key: TextKey): NodeLayout {
  return node(name, listRow(44), [
    picture('Cloud', 'cloud_ornament', fromLeft(16, 6, 72, 32)),
    phrase('Words', key, across(100, 24, 4, 38), { size: 26, hue: 'darkRed', ...LEFT }),
  ]);
}

const strongest = script('StrongestButton', {
  button: ref('Strongest', 'TextButton'),
  odds: oddsShiftOf('StrongestOdds'),
});

const partyBeast = script('PartyBeast', {
  row: ref('RoadBeastRow', 'BeastRow'),
  tryoutPopup: asset.prefab('TryoutPopup'),
});

const teams = node('Teams', listRow(TOUCH), [
  phrase('Title', 'party.title', fromLeft(12, 10, 124, 72), { size: 50, ...LEFT }),
  phrase('Tip', 'party.tip', across(144, 100, 12, 68), { hue: 'muted', wrap: true, ...LEFT }),
  node('Loadouts', { ...fromRight(100, 0, 452, TOUCH), components: [loadoutBar] }, [
    ...loadoutButtons,
    textButton('SaveButton', fromRight(0, 0, 104, TOUCH), { size: 26 }),
  ]),
  node(
    'ElementsButton',
    tappable(fromRight(4, 0, TOUCH, TOUCH)),
    elementRing(27, (id, x, y) => picture(id, `element_${id}`, centred(x, y, 32))),
  ),
]);

export const PARTY_PANEL = panel(
  {
    id: 'party',
    icon: 'icon_party',
    caption: 'party.title',
    topic: 'heroes',
    venues: ['party', 'road_beast'],
  },
  script('PartyPanel', {
    rowPrefab: asset.prefab('PartyRow'),
    elementsPopup: asset.prefab('ElementsPopup'),
    list: ref('List'),
    benchHeading: ref('BenchHeading'),
    unmetHeading: ref('UnmetHeading'),
    loadouts: ref('Loadouts'),
    tip: ref('Tip'),
    elementsButton: ref('ElementsButton', 'GameButton'),
  }),
  [
    lineupBoard('Board', 8, 2),
    node('OneTap', { ...fromRight(6, 2, 182, BOARD_HEIGHT), components: [strongest] }, [
      textButton('Strongest', across(4, 4, 36, 106), { size: 26, wrap: true }),
      oddsShift('StrongestOdds', across(-8, -4, 1, 34)),
    ]),
    GHOST,
  ],
  [
    phrase('Howto', 'party.howto', listRow(32), { hue: 'muted' }),
    beastRow('RoadBeastRow', listRow(BEAST_ROW_HEIGHT)),
    teams,
    listHeading('BenchHeading', 'party.benched'),
    listHeading('UnmetHeading', 'party.unmet'),
  ],
  { headerHeight: BOARD_HEIGHT + 4, components: [heroDrag('Board'), partyBeast] },
);
