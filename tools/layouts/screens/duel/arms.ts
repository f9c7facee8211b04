// The page of weapons and armour, which the game menu and the shop share.
import { DUEL_STAT_IDS } from '../../../../assets/scripts/data/duel/pilgrims';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { asset, FILL, node, part, prefab, ref, script, type NodeLayout, type Value } from '../../language';
import { listRow } from '../panel';
import { across, blank, centred, fromLeft, fromRight, picture, plate, spriteOf, textButton, TOUCH } from '../parts';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';
import { CARD_REFS, CARDS_HEIGHT, pilgrimCards } from './parts';

const STAT_WIDTH = 130;

function plainStatChange(stat: string, index: number): NodeLayout {
  const behaviour = script('StatChange', { stat, heading: labelOf('Heading'), figures: labelOf('Figures') });
  return node(stat, { ...centred((index - 2) * STAT_WIDTH, 0, STAT_WIDTH, 64), components: [behaviour] }, [
    text('Heading', stat, centred(0, 16, STAT_WIDTH, 32), { hue: 'muted' }),
    text('Figures', '90→99', centred(0, -16, STAT_WIDTH, 32)),
  ]);
}

const statChange = part('StatChange', plainStatChange, 'hp', 0);

const row = script('PieceRow', {
  card: spriteOf('.'),
  icon: spriteOf('Icon'),
  nameLabel: labelOf('Name'),
  blurb: labelOf('Blurb'),
  status: labelOf('Status'),
  coin: ref('Coin'),
  changes: DUEL_STAT_IDS.map((stat) => ref(stat, 'StatChange')),
  knack: labelOf('Knack'),
  notes: labelOf('Notes'),
  button: ref('Act', 'TextButton'),
});

export const PIECE_ROW = prefab(
  'PieceRow',
  plate('Card', 'card', listRow(214, row), [
    blank('Icon', fromLeft(14, 18, 104, 104)),
    text('Name', '镔铁棒', across(128, 196, 12, 46), { size: 36, brush: true, ...LEFT }),
    text('Blurb', '沉', across(128, 196, 58, 66), { hue: 'muted', wrap: true, ...LEFT }),
    picture('Coin', 'coin', fromRight(134, 12, 28, 28)),
    text('Status', '500', fromRight(14, 8, 114, 34), { size: 26, ...LEFT }),
    textButton('Act', fromRight(10, 44, 176, TOUCH), { size: 26 }),
    node(
      'Changes',
      across(0, 0, 134, 64),
      DUEL_STAT_IDS.map((stat, index) => statChange(stat, index)),
    ),
    text('Knack', '', across(24, 16, 197, 32), { hue: 'jade', ...LEFT }),
    text(
      'Notes',
      '',
      { size: [0, 30], anchor: [0.5, 0], widget: { left: 24, right: 16, bottom: 12 } },
      { hue: 'darkRed', grow: true, ...LEFT },
    ),
  ]),
);

/** A scrolling list with a note for when it is empty, and what a page's script needs of them. */
export function wareList(
  top: number,
  row: string,
  empty: TextKey,
): { wiring: Record<string, Value>; nodes: NodeLayout[] } {
  return {
    wiring: { list: ref('List'), rowPrefab: asset.prefab(row), emptyNote: ref('Empty') },
    nodes: [
      scroller({ widget: { ...FILL, top } }),
      phrase('Empty', empty, across(60, 60, top + 100, 120), { size: 28, hue: 'muted', wrap: true }),
    ],
  };
}

export function armsPage(inShop: boolean): NodeLayout {
  const { wiring, nodes } = wareList(CARDS_HEIGHT + 14, 'PieceRow', 'duel.no_pieces');
  const behaviour = script('ArmsPage', { inShop, cards: CARD_REFS, ...wiring });
  return node('ArmsPage', { widget: FILL, components: [behaviour] }, [pilgrimCards(8, 224), ...nodes]);
}
