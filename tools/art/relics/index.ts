import { RELIC_IDS, type RelicId } from '../../../assets/scripts/data/relics';
import {
  at,
  BRIGHT,
  centred,
  fade,
  flat,
  group,
  INK,
  mix,
  oval,
  rule,
  star,
  wash,
  WHITE,
  type Picture,
  type Sheet,
} from '../brush';
import { CHARM_SUBJECTS } from './charms';
import { PAPER_SUBJECTS } from './papers';
import type { Subject } from './subject';
import { TOOL_SUBJECTS } from './tools';
import { VESSEL_SUBJECTS } from './vessels';

const SUBJECTS: Record<RelicId, Subject> = {
  ...CHARM_SUBJECTS,
  ...PAPER_SUBJECTS,
  ...TOOL_SUBJECTS,
  ...VESSEL_SUBJECTS,
};

/** Each shines on a dark disc, as no item does. */
function treasure(id: RelicId): Picture {
  const [ground, draw] = SUBJECTS[id];
  const disc = oval(0, 0, 52);
  return centred(id, 112, () =>
    group(
      wash(disc, [0, mix(ground, WHITE, 0.12)], [1, mix(ground, INK, 0.4)]),
      fade(
        0.16,
        flat(
          star(14, 26, () => 50),
          WHITE,
        ),
      ),
      rule(disc, 6),
      rule(disc, 2.8, BRIGHT),
      at(0, 0, draw(), 1.16),
    ),
  );
}

export const RELIC_SHEET: Sheet = { path: 'atlases/relics', pictures: RELIC_IDS.map(treasure) };
