// The lacquer band under the stage: the gourd, and beside it one report at a time.
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { asset, node, ref, script, type NodeOptions } from '../../language';
import { GOAL_LINE_REACH } from '../guide';
import { gourd, revivePrompt } from '../leader/field';
import { across, blank, centred, numbered, picture, plate, spriteOf, tag, tappable, TOUCH } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';

export const DOCK_HEIGHT = 86;

/** The goal line takes the taps on the dock's lowest edge, so the dock's own targets reach up over the stage. */
const TARGET_Y = GOAL_LINE_REACH + (TOUCH - DOCK_HEIGHT) / 2;
/** How far they reach over it. */
export const DOCK_REACH = TARGET_Y + (TOUCH - DOCK_HEIGHT) / 2;
const REPORT = { x: 46, width: 628 };
const [UPPER, LOWER] = [19, -17];

const REPORT_BOX = centred(REPORT.x, 0, REPORT.width, DOCK_HEIGHT - 6);
const REPORT_TARGET = centred(0, TARGET_Y, REPORT.width, TOUCH);

/** A box on one of the report's two lines, from `left`. */
function onLine(y: number, left: number, width: number): NodeOptions {
  return { at: [left, y], size: [width, 34], anchor: [0, 0.5] };
}

const faces = numbered('Face', 3).map((name, at) =>
  blank(name, { ...centred(286 - at * 34, LOWER, 32), active: false }),
);

const forecastStrip = script('ForecastStrip', {
  dpsLabel: labelOf('Dps'),
  oddsLabel: labelOf('Chance'),
  verdictTag: ref('Verdict', 'Tag'),
  fallLabel: labelOf('Survival'),
  faces: faces.map(({ name }) => spriteOf(name)),
  rehearseButton: ref('StripTab', 'RehearseButton'),
});

const rehearse = script('RehearseButton', { popup: asset.prefab('RehearsalPopup') });

const FORECAST = node('Forecast', { ...REPORT_BOX, components: [forecastStrip] }, [
  tag('Verdict', { ...centred(-238, UPPER, 132, 32), active: false }),
  text('Dps', '秒伤 25', onLine(LOWER, -302, 290), { hue: 'brass', ...LEFT }),
  text('Survival', '', onLine(LOWER, 2, 300), { hue: 'mint', align: 'right' }),
  ...faces,
  node('StripTab', tappable(REPORT_TARGET, rehearse, 1), [
    phrase('Caption', 'forecast.rehearse', onLine(UPPER - TARGET_Y, 150, 130), { hue: 'gold', align: 'right' }),
    picture('More', 'icon_right', centred(294, UPPER - TARGET_Y, 22), 'gold'),
  ]),
  text('Chance', '', onLine(UPPER, -160, 300), { digits: true, hue: 'cream', ...LEFT }),
]);

const wallNotice = script('WallNotice', {
  plate: ref('Plate'),
  forecast: ref('Forecast'),
  causeLabel: labelOf('Cause'),
  retryLabel: labelOf('RetryTime'),
  adviceLabel: labelOf('Advice'),
  waysButton: ref('Ways', 'GameButton'),
  adviser: ref('.', 'WallAdviser'),
  review: ref('.', 'LossReview'),
  popup: asset.prefab('WallPopup'),
});

const WALL_NOTICE = node('WallNotice', { components: [script('WallAdviser'), script('LossReview'), wallNotice] }, [
  node('Plate', { ...REPORT_BOX, active: false }, [
    node('Ways', tappable(REPORT_TARGET, undefined, 1), [
      picture('More', 'icon_right', centred(300, LOWER - TARGET_Y, 22), 'gold'),
    ]),
    text('Advice', '全员再练3级可破', onLine(LOWER, -306, 596), { live: true, hue: 'cream', ...LEFT }),
    text('Cause', '第1章 Boss：伤害不够', onLine(UPPER, -306, 616), { live: true, hue: 'coral', ...LEFT }),
    text('RetryTime', '', onLine(UPPER, 114, 188), { digits: true, hue: 'cream', align: 'right' }),
  ]),
]);

const herald = script('Herald', {
  banner: ref('Ribbon', 'cc.UIOpacity'),
  headline: labelOf('Headline'),
  byline: labelOf('Byline'),
});

const HERALD = node('Herald', { components: [herald] }, [
  plate(
    'Ribbon',
    'solid',
    { ...REPORT_BOX, opacity: 255, active: false },
    [
      text('Headline', '寅将军', centred(0, 17, 560, 46), { size: 36, brush: true, hue: 'gold' }),
      text('Byline', '军衔是自己封的，牙是真的。', centred(0, -22, 620, 34), { hue: 'cream' }),
    ],
    '#5e1f18',
  ),
]);

export const DOCK = plate('Dock', 'tab_bar', across(0, 0, 0, DOCK_HEIGHT), [
  gourd(centred(-314, TARGET_Y, 92, TOUCH), -TARGET_Y),
  FORECAST,
  WALL_NOTICE,
  HERALD,
  revivePrompt({ ...REPORT_TARGET, at: [REPORT.x, TARGET_Y] }, { ...REPORT_BOX, at: [0, -TARGET_Y] }, PALETTE.ink),
]);
