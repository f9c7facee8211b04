import { TALENT_IDS, TALENTS, type BranchId, type TalentId } from '../../../assets/scripts/data/talents';
import {
  BRIGHT,
  centred,
  clip,
  dot,
  flat,
  form,
  GOLD,
  group,
  INK,
  line,
  mix,
  oval,
  rule,
  star,
  wash,
  WHITE,
} from '../brush';
import type { Picture } from '../brush';
import { silhouette } from '../interface/silhouette';

const GROUNDS: Record<BranchId, string> = { staff: '#b8402b', body: '#3f7d5a', spirit: '#3d5aa0' };

const EMBLEMS: Record<TalentId, readonly [source: string, colour: string]> = {
  dead_weight: ['anvil', '#f6dc98'],
  wind_up: ['whirlwind', WHITE],
  hill_splitter: ['peaks', '#f3d0a0'],
  aftershock: ['earth-crack', '#fbd96b'],
  sore_spot: ['broken-bone', WHITE],
  warming_up: ['fire-punch', '#fbd96b'],
  other_end: ['bo', '#fbe9a8'],
  sea_calmer: ['big-wave', '#bfeef0'],
  stone_born: ['rock', '#e4e0d2'],
  bronze_head: ['brutal-helm', '#f2bd72'],
  hard_to_chew: ['tooth', WHITE],
  oven_proof: ['cauldron', '#fbd96b'],
  peach_fed: ['peach', '#ffc4b4'],
  last_drop: ['pouring-pot', '#f6dc98'],
  my_round: ['drinking', '#fbe9a8'],
  tall_as_heaven: ['giant', '#fbd96b'],
  night_school: ['night-sleep', '#fbe9a8'],
  short_version: ['tied-scroll', '#f2e8d3'],
  see_through: ['duality-mask', WHITE],
  fiery_eyes: ['burning-eye', '#ffc46b'],
  somersault: ['fluffy-swirl', WHITE],
  light_fingers: ['snatch', '#f6dc98'],
  hold_still: ['halt', '#bfeef0'],
  spare_monkeys: ['monkey', '#fbd96b'],
};

/** The crown of a branch has a sunburst for its rim. */
function medallion(id: TalentId): string {
  const { branch, tier } = TALENTS[id];
  const [source, colour] = EMBLEMS[id];
  const ground = GROUNDS[branch];
  const face = oval(0, 0, 37);
  const rim = tier === 4 ? star(14, 40, () => 47) : oval(0, 0, 42);
  return group(
    form(rim, tier === 4 ? BRIGHT : GOLD, 2.6),
    wash(face, [0, mix(ground, WHITE, 0.18)], [1, mix(ground, INK, 0.4)]),
    clip(face, dot(0, -4, 26, WHITE, 0.12) + line('M-34 16Q-30 -30 18 -32', 7, WHITE, 0.2)),
    clip(face, flat('M-40 24Q0 12 40 24V40H-40Z', INK, 0.22)),
    silhouette(source, 1.5, 2.5, 52, INK),
    silhouette(source, 0, 0, 52, colour),
    rule(face, 2),
  );
}

export const TALENT_ICONS: Picture[] = TALENT_IDS.map((id) => centred(id, 100, () => medallion(id)));
