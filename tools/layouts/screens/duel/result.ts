import { PILGRIM_IDS, type PilgrimId } from '../../../../assets/scripts/data/duel/pilgrims';
import { blockInput, FILL, layout, node, part, ref, script, type NodeLayout } from '../../language';
import { blank, centred, picture, plate, spriteOf, textButton } from '../parts';
import { section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { EXP_SCRIPT, gauge, TINTS } from './parts';

function plainResultRow(pilgrim: PilgrimId): NodeLayout {
  const behaviour = script('ResultRow', {
    pilgrim,
    card: spriteOf('.'),
    portrait: spriteOf('Portrait'),
    nameLabel: labelOf('Name'),
    exp: ref('.', 'ExpBar'),
    news: labelOf('News'),
  });
  return plate(pilgrim, 'card', { ...sectionBox(144), components: [EXP_SCRIPT, behaviour] }, [
    blank('Portrait', centred(-236, 2, 104)),
    text('Name', '孙悟空', centred(-22, 40, 300, 44), { size: 32, brush: true, ...LEFT }),
    text('Level', '1 级', centred(212, 40, 140, 40), { size: 28, align: 'right' }),
    gauge('Exp', [55, 2], 454, TINTS.exp),
    text('News', '', centred(58, -36, 460, 36), LEFT),
  ]);
}

const resultRow = part('DuelResultRow', plainResultRow, 'wukong');

const SPOILS = ['Spoil1', 'Spoil2', 'Spoil3'];

const SPOIL_SIZE = [304, 68] as const;
const SPOIL_ICON = centred(-118, 0, 56);
const SPOIL_CAPTION = text('Caption', '', centred(34, 0, 232, 66), { wrap: true, ...LEFT });
const GOLD = node('Gold', { size: SPOIL_SIZE }, [picture('Icon', 'coin', SPOIL_ICON), SPOIL_CAPTION]);

function plainSpoilRow(name: string): NodeLayout {
  const behaviour = script('SpoilRow', { icon: spriteOf('Icon'), caption: labelOf('Caption') });
  return node(name, { size: SPOIL_SIZE, components: [behaviour] }, [blank('Icon', SPOIL_ICON), SPOIL_CAPTION]);
}

const spoilRow = part('SpoilRow', plainSpoilRow, 'Spoil');

const behaviour = script('DuelResult', {
  title: labelOf('Title'),
  rows: PILGRIM_IDS.map((id) => ref(id, 'ResultRow')),
  spoils: SPOILS.map((name) => ref(name, 'SpoilRow')),
  goldLabel: labelOf('Gold/Caption'),
  spoilList: ref('Spoils'),
  note: ref('Note'),
  advice: labelOf('Advice'),
  perk: labelOf('Perk'),
  button: ref('Continue', 'TextButton'),
});

const column = layout({ type: 'column', resize: 'container', spacing: [0, 10], padding: { top: 44, bottom: 52 } });
const grid = layout({ type: 'grid', resize: 'container', columns: 2 });

export const RESULT = node('Result', { widget: FILL, active: false, components: [behaviour, script('FirstMoment')] }, [
  plate('Veil', 'solid', { widget: FILL, components: [blockInput()] }, [], '#15120fb0'),
  plate('Scroll', 'popup', { size: [696, 800], components: [column] }, [
    section('Heading', 104, [
      picture('Swash', 'swash', centred(0, 0, 500, 96)),
      text('Title', '得胜', centred(0, 2, 360, 80), { size: 60, hue: 'gold', brush: true }),
    ]),
    ...PILGRIM_IDS.map(resultRow),
    text('Perk', '', { size: [620, 40] }, { size: 26, hue: 'darkRed' }),
    node('Spoils', { ...sectionBox(68), components: [grid] }, [GOLD, ...SPOILS.map(spoilRow)]),
    phrase('Note', 'duel.result.lost', { size: [580, 40] }, { size: 26, hue: 'muted', grow: true }),
    text('Advice', '', { size: [580, 40] }, { size: 28, hue: 'darkRed', grow: true }),
    textButton('Continue', { size: [380, 98] }, { size: 34 }),
  ]),
]);
