import type { Hue } from '../../../../assets/scripts/data/palette';
import { asset, FILL, layout, node, part, ref, script, type NodeLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import { helpButton } from '../help/buttons';
import { blank, centred, fromLeft, fromRight, plate, spriteOf, textButton, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';
import { beastCell } from '../wilds/parts';

const PROSE = { wrap: true, ...LEFT };
const TEAM_CELLS = ['Team1', 'Team2', 'Team3'];

function line(name: string, sample: string, hue: Hue): NodeLayout {
  return text(name, sample, { size: [564, 34] }, { hue, grow: true, ...LEFT });
}

/** What does not fit in `linesHeight` scrolls. */
function plainBeastCard(linesHeight: number): NodeLayout {
  const behaviour = script('BeastCard', {
    figure: spriteOf('Figure'),
    element: spriteOf('Element'),
    nameLabel: labelOf('Name'),
    nature: labelOf('Nature'),
    stats: labelOf('Stats'),
    skill: labelOf('Skill'),
    work: labelOf('Work'),
    note: labelOf('Remark'),
    traits: labelOf('Traits'),
    roadSkill: labelOf('RoadSkill'),
    scroller: ref('Lines', 'cc.ScrollView'),
  });
  return plate('Card', 'card', { ...sectionBox(184 + linesHeight), components: [behaviour] }, [
    blank('Figure', { at: [-214, linesHeight / 2 - 68], size: [280, 280], anchor: [0.5, 0.05] }),
    blank('Element', fromLeft(180, 20, 40, 40)),
    text('Name', '桃耳兔', fromLeft(228, 12, 360, 54), { size: 42, brush: true, ...LEFT }),
    text('Nature', '普通', fromLeft(180, 66, 412, 66), { hue: 'muted', ...PROSE }),
    text('Stats', '血50', fromLeft(180, 134, 418, 34), LEFT),
    {
      ...scroller(fromLeft(0, 172, 608, linesHeight), [
        line('Remark', '1级', 'muted'),
        line('Traits', '护主', 'jade'),
        line('Work', '种植 150%', 'ink'),
        line('Skill', '吐桃核', 'darkRed'),
        line('RoadSkill', '上路', 'darkRed'),
      ]),
      name: 'Lines',
    },
  ]);
}

const beastCard = part('BeastCard', plainBeastCard, 340);

const GRID = { type: 'grid', spacing: [4, 8], columns: 6 } as const;
const grid = layout({ ...GRID, resize: 'container', padding: { top: 8, bottom: 8, left: 6 } });

const BEASTS_POPUP = popup(
  script('BeastsPopup', {
    teamCells: TEAM_CELLS.map((name) => ref(name, 'BeastCell')),
    cellPrefab: asset.prefab('BeastCell'),
    grid: ref('Grid'),
    boxLabel: labelOf('BoxCount'),
    emptyNote: ref('Empty'),
    card: ref('Card', 'BeastCard'),
    actions: ref('Actions'),
    moveButton: ref('Move', 'TextButton'),
    releaseButton: ref('Release', 'TextButton'),
  }),
  [
    heading('wilds.box.title', closeButton('BeastsPopup'), helpButton('beasts')),
    plate('Team', 'card', sectionBox(132), [
      phrase('Caption', 'wilds.box.team', fromLeft(22, 24, 240, 80), PROSE),
      ...TEAM_CELLS.map((name, index) => beastCell(name, { at: [18 + index * 110, 2] }, 100)),
    ]),
    text('BoxCount', '兽栏', { size: [570, 36] }, { hue: 'muted', ...LEFT }),
    section('Box', 250, [
      scroller({ widget: FILL }, [node('Grid', { size: [608, 100], components: [grid] })]),
      phrase('Empty', 'wilds.box.empty', centred(0, 0, 520, 120), { hue: 'muted', wrap: true }),
    ]),
    beastCard(340),
    section('Actions', 96, [
      textButton('Release', fromLeft(0, 4, 200, TOUCH)),
      enterTarget(textButton('Move', fromRight(0, 4, 396, TOUCH))),
    ]),
  ],
);

const CODEX_POPUP = popup(
  script('CodexPopup', {
    cellPrefab: asset.prefab('BeastCell'),
    grid: ref('Species'),
    prize: labelOf('Prize'),
    where: labelOf('Where'),
    card: ref('Card', 'BeastCard'),
  }),
  [
    heading('wilds.codex.title', closeButton('CodexPopup'), helpButton('wilds')),
    text('Prize', '已收0/24', sectionBox(72), { hue: 'muted', wrap: true }),
    node('Species', { ...sectionBox(412), components: [layout({ ...GRID, padding: { top: 2, left: 6 } })] }),
    beastCard(240),
    text('Where', '桃溪草甸', { size: [580, 76] }, { hue: 'darkRed', wrap: true }),
  ],
);

export const BOX_SCREENS = [BEASTS_POPUP, CODEX_POPUP];
