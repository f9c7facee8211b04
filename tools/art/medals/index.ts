import { ACHIEVEMENT_IDS } from '../../../assets/scripts/data/daily/achievements';
import { at, ball, BRIGHT, centred, form, group, limb, RED, rule, WHITE, type Sheet } from '../brush';
import { silhouette } from '../interface/silhouette';
import { medal } from './medal';

/** A sweep ticket: a general's tally, with a broom on it. */
const ticket = (): string =>
  at(
    0,
    0,
    group(
      limb('M0 -32Q18 -48 32 -26', 4, 7, RED),
      form('M-23 -24L0 -40L23 -24L19 40H-19Z', '#37745e', 3),
      rule('M-17 -21L0 -33L17 -21L14 34H-14Z', 1.6, BRIGHT),
      ball(0, -23, 3.5, BRIGHT, 1.4),
      silhouette('broom', 0, 7, 32, WHITE),
    ),
    1,
    12,
  );

export const MEDAL_SHEET: Sheet = {
  path: 'atlases/medals',
  pictures: [centred('ticket', 96, ticket), ...ACHIEVEMENT_IDS.map(medal)],
};
