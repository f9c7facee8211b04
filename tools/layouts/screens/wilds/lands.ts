import { CHEST_WAYS, LAND_IDS, type LandId } from '../../../../assets/scripts/data/wilds/lands';
import { asset, node, ref, script, sprite, type NodeLayout, type Pair } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { blank, centred, fromLeft, fromRight, numbered, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, text } from '../text';
import { control } from './parts';

const PROSE = { wrap: true, ...LEFT };
const CHESTS = numbered('Chest', CHEST_WAYS.length);

/** Under each land's part of the painting. */
const PINS: Record<LandId, Pair> = { meadow: [-152, -182], forest: [152, -182], volcano: [152, 36], snow: [-152, 36] };

function pin(land: LandId): NodeLayout {
  const behaviour = script('LandPin', { land, button: ref('.', 'TextButton') });
  return textButton(land, { ...centred(...PINS[land], 296, TOUCH), components: [behaviour] }, { size: 24 });
}

export const LANDS_POPUP = popup(
  script('LandsPopup', {
    pins: LAND_IDS.map((id) => ref(id, 'LandPin')),
    chart: spriteOf('Chart'),
    chartBox: ref('Chart', 'cc.UITransform'),
    chestMarks: CHESTS.map((name) => ref(name)),
    bossMark: spriteOf('Boss'),
    hauntMark: ref('Haunt'),
    bundleMark: ref('Bundle'),
    rumoursButton: ref('Rumours', 'TextButton'),
    listPopup: asset.prefab('ChoicePopup'),
    heroMark: ref('You'),
    blurb: labelOf('Blurb'),
    facts: labelOf('Facts'),
    goButton: ref('Go', 'TextButton'),
  }),
  [
    heading('wilds.lands.title', closeButton('LandsPopup'), helpButton('wilds')),
    node('Painting', { ...sectionBox(470), components: [sprite('wilds/lands/painting')] }, LAND_IDS.map(pin)),
    section('Land', 392, [
      node('Chart', { ...fromLeft(0, 4, 288, 384), components: [sprite(null)] }, [
        ...CHESTS.map((name) => control(name, 'open', { size: [40, 40] })),
        blank('Boss', { size: [56, 56] }),
        control('Haunt', 'lure', { size: [44, 44] }),
        control('Bundle', 'bundle', { size: [56, 48] }),
        control('You', 'pin', { size: [52, 52], anchor: [0.5, 0.08] }),
      ]),
      text('Blurb', '草软，水浅。', fromRight(0, 8, 304, 76), { hue: 'darkRed', ...PROSE }),
      text('Facts', '宝箱0/4', fromRight(0, 90, 304, 290), PROSE),
    ]),
    section('Actions', 96, [
      textButton('Rumours', fromLeft(0, 4, 176, TOUCH), { size: 26 }),
      enterTarget(textButton('Go', fromRight(0, 4, 424, TOUCH))),
    ]),
  ],
);
