// A branch of talents, as a tree that grows from left to right.
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { TALENT_IDS, TALENTS, type BranchId, type TalentId } from '../../../../assets/scripts/data/talents';
import { asset, node, part, ref, script, type NodeLayout, type Pair } from '../../language';
import { listRow } from '../panel';
import { blank, centred, fromLeft, picture, plate, spriteOf, tappable } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';

const COLUMN_WIDTH = 136;
const LANE_HEIGHT = 112;

function placeOf(id: TalentId): Pair {
  const { branch, tier } = TALENTS[id];
  const column = TALENT_IDS.filter((each) => TALENTS[each].branch === branch && TALENTS[each].tier === tier);
  return [(tier - 2) * COLUMN_WIDTH, ((column.length - 1) / 2 - column.indexOf(id)) * LANE_HEIGHT + 4];
}

function link(from: TalentId, to: TalentId): NodeLayout {
  const [x1, y1] = placeOf(from);
  const [x2, y2] = placeOf(to);
  const box = centred((x1 + x2) / 2, (y1 + y2) / 2, Math.round(Math.hypot(x2 - x1, y2 - y1)), 6);
  const angle = Math.round((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI);
  return plate(`${from}-${to}`, 'solid', { ...box, angle }, [], PALETTE.brass);
}

function plainTalentNode(id: TalentId): NodeLayout {
  const behaviour = script('TalentNode', {
    talent: id,
    popup: asset.prefab('TalentPopup'),
    button: ref('.', 'GameButton'),
    icon: spriteOf(`${id}/Icon`),
    rankLabel: labelOf(`${id}/Plaque/Rank`),
    learnable: ref(`${id}/Learnable`),
    links: TALENTS[id].needs.map((from) => spriteOf(`${from}-${id}`)),
  });
  return node(id, tappable({ at: placeOf(id), size: [124, 108], components: [behaviour] }), [
    blank('Icon', centred(0, 2, 96)),
    plate('Plaque', 'purse', centred(0, -40, 72, 34), [text('Rank', '0/5', centred(0, 1, 60, 32), { hue: 'cream' })]),
    plate('Learnable', 'tag', centred(36, 32, 30), [picture('Plus', 'icon_plus', centred(0, 0, 20))], PALETTE.jade),
  ]);
}

const talentNode = part('TalentNode', plainTalentNode, TALENT_IDS[0]);

export function branchCard(branch: BranchId): NodeLayout {
  const talents = TALENT_IDS.filter((id) => TALENTS[id].branch === branch);
  return plate(branch, 'card', listRow(252), [
    phrase('Name', `branch.${branch}.name`, fromLeft(24, 14, 120, 52), { size: 40, ...LEFT }),
    ...talents.flatMap((id) => TALENTS[id].needs.map((from) => link(from, id))),
    ...talents.map(talentNode),
  ]);
}
