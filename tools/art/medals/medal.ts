import { ACHIEVEMENTS, type AchievementId, type Grade } from '../../../assets/scripts/data/daily/achievements';
import {
  at,
  BRIGHT,
  centred,
  flip,
  form,
  glint,
  group,
  INK,
  mix,
  oval,
  RED,
  rule,
  star,
  STEEL,
  times,
  wash,
  WHITE,
} from '../brush';
import type { Picture } from '../brush';
import { silhouette } from '../interface/silhouette';
import { OWN_ICONS, SUBJECTS } from './subjects';

const JADE_WHITE = '#8fd0ae';

/** Each grade has an outline of its own, so that it does not show by colour alone. */
const RIMS: Record<Grade, () => string> = {
  bronze: () => form(oval(0, 0, 35), '#b9783f', 2.6),
  silver: () =>
    form(
      star(4, 38, () => 38),
      STEEL,
      2.6,
    ),
  gold: () =>
    form(
      star(12, 33, () => 40),
      BRIGHT,
      2.4,
    ),
  jade: () =>
    times(8, (petal) => at(0, 0, form('M-14 -26Q-15 -37 0 -41Q15 -37 14 -26Z', JADE_WHITE, 2.2), 1, petal * 45)) +
    form(oval(0, 0, 32), BRIGHT, 1.8),
};

const ribbon = (): string => form('M6 18L22 47L26 37L37 38L22 10Z', RED, 2.2);

export function medal(id: AchievementId): Picture {
  const { family, grade } = ACHIEVEMENTS[id];
  const [familyIcon, enamel] = SUBJECTS[family];
  const icon = OWN_ICONS[id] ?? familyIcon;
  const face = oval(0, 0, 28);
  return centred(id, 96, () =>
    at(
      0,
      -3,
      group(
        ribbon(),
        flip(ribbon()),
        RIMS[grade](),
        wash(face, [0, mix(enamel, WHITE, 0.16)], [1, mix(enamel, INK, 0.36)]),
        rule(face, 2.2),
        silhouette(icon, 1, 1.6, 42, mix(enamel, INK, 0.75)),
        silhouette(icon, 0, 0, 42, '#fff1cc'),
        grade === 'bronze' ? '' : glint(24, -24, 8, WHITE),
      ),
    ),
  );
}
