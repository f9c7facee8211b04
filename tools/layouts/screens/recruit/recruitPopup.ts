import { RARITY_IDS } from '../../../../assets/scripts/data/heroes';
import { RARITY_COLOURS } from '../../../../assets/scripts/data/palette';
import { RECRUIT } from '../../../../assets/scripts/data/recruit';
import { FILL, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { landmark } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { across, blank, centred, fromLeft, fromRight, meter, meterOf, plate, spriteOf, textButton } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { LANTERN_STAGE } from './lanternStage';

function cell(column: number, row: number): NodeOptions {
  return fromLeft(128 + column * 118, 16 + row * 36, 116, 34);
}

function oddsRow(name: string, row: number): NodeLayout[] {
  return RARITY_IDS.map((rarity, column) => text(`${name}_${rarity}`, '0%', cell(column, row)));
}

const rarities = RARITY_IDS.map((rarity, column) =>
  plate(
    rarity,
    'tag',
    cell(column, 0),
    [phrase('Word', `rarity.${rarity}`, { widget: FILL }, { hue: 'cream' })],
    RARITY_COLOURS[rarity],
  ),
);
const baseOdds = oddsRow('Base', 1);
const overallOdds = oddsRow('Overall', 2);

const buttons = RECRUIT.batches.map((draws, index) => {
  const button = textButton(`Draw${String(draws)}`, fromLeft(index * 308, 0, 300, 108), { size: 28, wrap: true });
  return draws === 1 ? landmark('draw', button) : button;
});

export const RECRUIT_POPUP = popup(
  script('RecruitPopup', {
    epicLabel: labelOf('EpicWithin'),
    epicBar: meterOf('EpicBar'),
    legendLabel: labelOf('LegendWithin'),
    legendBar: meterOf('LegendBar'),
    baseOdds: baseOdds.map(({ name }) => labelOf(name)),
    overallOdds: overallOdds.map(({ name }) => labelOf(name)),
    tokenIcon: spriteOf('TokenIcon'),
    tokenLabel: labelOf('Tokens'),
    refundLabel: labelOf('Refund'),
    buttons: buttons.map(({ name }) => ref(name, 'TextButton')),
  }),
  [
    heading('recruit.title', closeButton('RecruitPopup'), helpButton('heroes')),
    LANTERN_STAGE,
    section('Guarantees', 64, [
      text('EpicWithin', '10次内必出史诗以上', centred(-152, 12, 290, 36)),
      meter('EpicBar', 'thin', [-152, -18], 280, 'healthy'),
      text('LegendWithin', '50次内必出传说', centred(152, 12, 290, 36), { hue: 'amber' }),
      meter('LegendBar', 'thin', [152, -18], 280, 'hurt'),
    ]),
    plate('Odds', 'card', sectionBox(206), [
      ...rarities,
      phrase('BaseCaption', 'recruit.odds.base', fromLeft(22, 52, 104, 34), { hue: 'muted', ...LEFT }),
      phrase('OverallCaption', 'recruit.odds.overall', fromLeft(22, 88, 104, 34), { hue: 'muted', ...LEFT }),
      ...baseOdds,
      ...overallOdds,
      phrase('Note', 'recruit.odds.note', across(20, 20, 124, 68), { hue: 'muted', wrap: true }),
    ]),
    section('Purse', 104, [
      blank('TokenIcon', fromLeft(4, 8, 88, 88)),
      text('Tokens', '招贤令 ×0', fromLeft(104, 0, 320, 38), { size: 28, ...LEFT }),
      text('Refund', '已返还 20%', fromRight(8, 2, 176, 36), { hue: 'jade', align: 'right' }),
      phrase('Sources', 'recruit.sources', across(104, 8, 38, 66), { hue: 'muted', wrap: true, ...LEFT }),
    ]),
    section('Buttons', 108, buttons),
  ],
  { door: { feature: 'recruit', icon: 'emblem_recruit' } },
);
