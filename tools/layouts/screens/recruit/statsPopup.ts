import { PALETTE } from '../../../../assets/scripts/data/palette';
import { asset, FILL, node, prefab, ref, script } from '../../language';
import { helpButton } from '../help/buttons';
import { across, fromLeft, fromRight, plate } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';

const statRow = script('StatRow', { band: ref('Band'), caption: labelOf('Caption'), value: labelOf('Value') });

export const STAT_ROW = prefab(
  'StatRow',
  node('StatRow', { ...sectionBox(42), components: [statRow] }, [
    plate('Band', 'tag', { widget: FILL }, [], PALETTE.muted),
    text('Caption', '攻击', fromLeft(20, 3, 290, 36), LEFT),
    text('Value', '20', fromRight(20, 3, 274, 36), { align: 'right' }),
  ]),
);

export const STATS_POPUP = popup(
  script('StatsPopup', {
    rowPrefab: asset.prefab('StatRow'),
    nameLabel: labelOf('Name'),
    scroller: ref('Scroller', 'cc.ScrollView'),
    list: ref('List'),
    passives: labelOf('Passives'),
  }),
  [
    heading('stats.title', closeButton('StatsPopup'), helpButton('stats')),
    section('Hero', 44, [text('Name', '孙行者', across(0, 0, 0, 44), { size: 34, brush: true, hue: 'darkRed' })]),
    phrase('Rule', 'stats.rule', sectionBox(36), { hue: 'muted' }),
    section('Ledger', 846, [
      scroller({ widget: FILL }, [text('Passives', '被动', { size: [568, 36] }, { wrap: true, grow: true, ...LEFT })]),
    ]),
  ],
);
