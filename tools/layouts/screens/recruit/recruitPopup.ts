import { RARITY_IDS, type RarityId } from '../../../../assets/scripts/data/heroes';
import { RARITY_COLOURS } from '../../../../assets/scripts/data/palette';
import { RECRUIT } from '../../../../assets/scripts/data/recruit';
import { FILL, node, part, ref, script, type NodeLayout } from '../../language';
import { landmark } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { across, blank, centred, fromLeft, fromRight, meter, meterOf, plate, spriteOf, textButton } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';
import { valued } from '../valued';
import { LANTERN_STAGE } from './lanternStage';

function plainRarityOdds(rarity: RarityId, column: number): NodeLayout {
  const behaviour = script('RarityOdds', { rarity, baseLabel: labelOf('Base'), overallLabel: labelOf('Overall') });
  const word = phrase('Word', `rarity.${rarity}`, { widget: FILL }, { hue: 'cream' });
  return node(rarity, { ...fromLeft(128 + column * 118, 16, 116, 106), components: [behaviour] }, [
    plate('Heading', 'tag', fromLeft(0, 0, 116, 34), [word], RARITY_COLOURS[rarity]),
    text('Base', '0%', fromLeft(0, 36, 116, 34)),
    text('Overall', '0%', fromLeft(0, 72, 116, 34)),
  ]);
}

const rarityOdds = part('RarityOdds', plainRarityOdds, 'common', 0);

const buttons = RECRUIT.batches.map((draws, index) => {
  const button = valued(
    draws,
    textButton(`Draw${String(draws)}`, fromLeft(index * 308, 0, 300, 108), { size: 28, wrap: true }),
  );
  return draws === 1 ? landmark('draw', button) : button;
});

export const RECRUIT_POPUP = popup(
  script('RecruitPopup', {
    epicLabel: labelOf('EpicWithin'),
    epicBar: meterOf('EpicBar'),
    legendLabel: labelOf('LegendWithin'),
    legendBar: meterOf('LegendBar'),
    tokenIcon: spriteOf('TokenIcon'),
    tokenLabel: labelOf('Tokens'),
    refundLabel: labelOf('Refund'),
    batches: buttons.map(({ name }) => ref(name, 'ButtonValue')),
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
      ...RARITY_IDS.map(rarityOdds),
      phrase('BaseCaption', 'recruit.odds.base', fromLeft(22, 52, 104, 34), { hue: 'muted', ...LEFT }),
      phrase('OverallCaption', 'recruit.odds.overall', fromLeft(22, 88, 104, 34), { hue: 'muted', ...LEFT }),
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
