import { DataTable } from '../../../../assets/scripts/data/DataTable';
import { REGION_IDS } from '../../../../assets/scripts/data/regions';
import { REMATCH } from '../../../../assets/scripts/data/rematches';
import { asset, node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { helpButton } from '../help/buttons';
import { blank, centred, fromLeft, iconButton, numbered, picture, plate, spriteOf, tappable, TOUCH } from '../parts';
import { closeButton, heading, popup, section, sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';

const BOSSES = numbered('Boss', DataTable.levels.length / REGION_IDS.length);
const REGIONS = numbered('Region', REGION_IDS.length);
const TIERS = numbered('Tier', REMATCH.tiers);
const ROW_HEIGHT = 94;
const BODY_HEIGHT = REGION_IDS.length * ROW_HEIGHT;
const [CARD_WIDTH, CARD_HEIGHT] = [202, 250];

function tierPips(name: string, box: NodeOptions, pip: (name: string, index: number) => NodeLayout): NodeLayout {
  return node(name, { ...box, components: [script('TierPips', { pips: TIERS.map(spriteOf) })] }, TIERS.map(pip));
}

function plainPipColumn(name: string, index: number): NodeLayout {
  return tierPips(name, { at: [index * 35 - 28, 1] }, (pip, tier) =>
    plate(pip, 'solid', centred(0, (tier - 2) * 13, 28, 10)),
  );
}

const pipColumn = part('PipColumn', plainPipColumn, 'Boss', 0);

function plainRegionRow(name: string, row: number): NodeLayout {
  const behaviour = script('RegionRow', {
    region: REGION_IDS[row],
    card: spriteOf('.'),
    nameLabel: labelOf('Name'),
    countLabel: labelOf('Count'),
    bosses: BOSSES.map((name) => ref(name, 'TierPips')),
  });
  const box = centred(0, BODY_HEIGHT / 2 - (row + 0.5) * ROW_HEIGHT, 608, ROW_HEIGHT);
  return plate(name, 'card', tappable(box, behaviour, 1), [
    text('Name', '大唐边境', fromLeft(18, 8, 236, 44), { size: 32, brush: true, ...LEFT }),
    text('Count', '12 / 45', fromLeft(18, 50, 236, 32), { hue: 'muted', ...LEFT }),
    ...BOSSES.map(pipColumn),
    picture('More', 'icon_right', centred(283, 0, 22), 'muted'),
  ]);
}

const regionRow = part('RegionRow', plainRegionRow, 'Region', 0);

function plainShadeCard(name: string, index: number): NodeLayout {
  const behaviour = script('ShadeCard', {
    card: spriteOf('.'),
    portrait: spriteOf('Portrait'),
    nameLabel: labelOf('Name'),
    pips: ref('Pips', 'TierPips'),
    nextLabel: labelOf('Next'),
  });
  const [x, y] = [((index % 3) - 1) * (CARD_WIDTH + 1), (1 - Math.floor(index / 3)) * (CARD_HEIGHT + 1) - 46];
  return plate(name, 'card', tappable(centred(x, y, CARD_WIDTH, CARD_HEIGHT), behaviour), [
    blank('Portrait', centred(0, 58, 108)),
    text('Name', '寅将军', centred(0, -18, 182, 44), { size: 30, brush: true }),
    tierPips('Pips', { at: [0, -56] }, (pip, tier) => picture(pip, 'pip', centred((tier - 2) * 30, 0, 26))),
    text('Next', '挑战第1重', centred(0, -92, 182, 34)),
  ]);
}

const shadeCard = part('ShadeCard', plainShadeCard, 'Shade', 0);

const SHADES = numbered('Shade', BOSSES.length);

export const REMATCH_POPUP = popup(
  script('RematchPopup', {
    countLabel: labelOf('AllTiers'),
    yieldLabel: labelOf('Yield'),
    termsLabel: labelOf('Terms'),
    overview: ref('Overview'),
    rows: REGIONS.map((region) => ref(region, 'RegionRow')),
    page: ref('Page'),
    backButton: ref('Back', 'GameButton'),
    regionLabel: labelOf('RegionName'),
    cards: SHADES.map((name) => ref(name, 'ShadeCard')),
    rehearsalPopup: asset.prefab('RehearsalPopup'),
  }),
  [
    heading('feature.rematch.name', closeButton('RematchPopup'), helpButton('rehearsal')),
    section('Summary', 136, [
      text('AllTiers', '12 / 405', centred(-152, 40, 280, 56), { size: 44, hue: 'darkRed' }),
      phrase('TiersCaption', 'rematch.tiers', centred(-152, -2, 280, 34), { hue: 'muted' }),
      text('Yield', '+6%', centred(152, 40, 280, 56), { size: 44, hue: 'jade' }),
      phrase('YieldCaption', 'rematch.yields', centred(152, -2, 280, 34), { hue: 'muted' }),
      text('Terms', '等级拉平，只比搭配。', centred(0, -46, 608, 36)),
    ]),
    section('Overview', BODY_HEIGHT, REGIONS.map(regionRow)),
    node('Page', { ...sectionBox(BODY_HEIGHT), active: false }, [
      iconButton('Back', 'icon_left', fromLeft(0, 0, TOUCH, TOUCH)),
      text('RegionName', '大唐边境', centred(0, BODY_HEIGHT / 2 - 44, 400, 60), { size: 44, brush: true }),
      ...SHADES.map(shadeCard),
    ]),
  ],
  { door: { feature: 'rematch', icon: 'emblem_rematch' } },
);
