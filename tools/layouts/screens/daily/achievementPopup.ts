import { TOTAL_IDS, type TotalId } from '../../../../assets/scripts/data/totals';
import { FILL, node, part, ref, script, type NodeLayout } from '../../language';
import { enterTarget } from '../guide/landmarks';
import {
  blank,
  centred,
  fromLeft,
  fromRight,
  meter,
  numbered,
  plate,
  spriteOf,
  tappable,
  textButton,
  TOUCH,
} from '../parts';
import { closeButton, heading, popup, sectionBox, tabRow } from '../popup';
import { scroller } from '../scroller';
import { labelOf, LEFT, phrase, text } from '../text';
import { GOAL_ROW_PARTS, prize } from './parts';

const PAGE_HEIGHT = 900;
const WINDOW_HEIGHT = 800;
const ROW_PITCH = 152;
const ROWS = numbered('Feat', Math.ceil(WINDOW_HEIGHT / ROW_PITCH) + 1);

function plainAchievementRow(name: string, index: number): NodeLayout {
  const behaviour = script('AchievementRow', {
    ...GOAL_ROW_PARTS,
    medal: spriteOf('Medal'),
    nameLabel: labelOf('Name'),
  });
  const box = tappable({ ...sectionBox(ROW_PITCH - 4), at: [0, -(index + 0.5) * ROW_PITCH] }, behaviour, 1);
  return plate(name, 'card', box, [
    blank('Medal', fromLeft(10, 26, 96, 96)),
    text('Name', '手气不错', fromLeft(112, 8, 330, 46), { size: 34, brush: true, ...LEFT }),
    text('Goal', '打赢100场', fromLeft(112, 50, 316, 68), { hue: 'muted', wrap: true, ...LEFT }),
    meter('Meter', 'thin', [-34, -52], 316, 'healthy'),
    prize('Prize', fromRight(24, 10, 128, 42), centred(-42, 0, 40), centred(24, 0, 86, 32)),
    text('Progress', '0 / 100', fromRight(4, 76, 182, 36), { hue: 'muted' }),
    textButton('Claim', fromRight(12, 52, 160, TOUCH)),
  ]);
}

const achievementRow = part('AchievementRow', plainAchievementRow, 'Feat', 0);

const list = script('AchievementList', {
  scroller: ref('Scroller', 'cc.ScrollView'),
  content: ref('List'),
  track: ref('Track', 'cc.UITransform'),
  rows: ROWS.map((name) => ref(name, 'AchievementRow')),
  pitch: ROW_PITCH,
});

const achievements = node('Feats', { ...sectionBox(PAGE_HEIGHT), components: [list] }, [
  scroller({ widget: { ...FILL, bottom: PAGE_HEIGHT - WINDOW_HEIGHT } }, [
    node('Track', { ...sectionBox(ROWS.length * ROW_PITCH), anchor: [0.5, 1] }, ROWS.map(achievementRow)),
  ]),
  text('Empty', '还没有。', centred(0, 80, 540, 80), { size: 28, hue: 'muted', wrap: true }),
  enterTarget(textButton('ClaimAll', centred(0, (TOUCH - PAGE_HEIGHT) / 2, 340, TOUCH))),
]);

function plainStatistic(id: TotalId | 'time'): NodeLayout {
  const behaviour = script('StatisticRow', { total: id, valueLabel: labelOf('Value') });
  return plate(id, 'card', { ...sectionBox(64), components: [behaviour] }, [
    phrase('Caption', `statistic.${id}`, fromLeft(24, 12, 360, 38), LEFT),
    text('Value', '0', fromRight(24, 10, 200, 42), { size: 28, hue: 'darkRed', align: 'right' }),
  ]);
}

const statistic = part('Statistic', plainStatistic, 'time');

const totals = [statistic('time'), ...TOTAL_IDS.map(statistic)];
const page = script('StatisticsPage', { rows: totals.map(({ name }) => ref(name, 'StatisticRow')) });

const statistics = node('Statistics', { ...sectionBox(PAGE_HEIGHT), active: false, components: [page] }, [
  scroller({ widget: FILL }, [phrase('Guide', 'hub.statistics.guide', sectionBox(44), { hue: 'muted' }), ...totals]),
]);

export const ACHIEVEMENT_POPUP = popup(
  script('AchievementPopup', {
    aheadTab: ref('AheadTab', 'TextButton'),
    wonTab: ref('WonTab', 'TextButton'),
    statisticsTab: ref('StatisticsTab', 'TextButton'),
    list: ref('Feats', 'AchievementList'),
    emptyLabel: labelOf('Empty'),
    claimAllButton: ref('ClaimAll', 'TextButton'),
    statistics: ref('Statistics'),
  }),
  [
    heading('feature.achievements.name', closeButton('AchievementPopup')),
    tabRow('AheadTab', 'WonTab', 'StatisticsTab'),
    achievements,
    statistics,
  ],
  { door: { feature: 'achievements', icon: 'emblem_achievements' } },
);
