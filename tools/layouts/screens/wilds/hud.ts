import { TEAM_SIZE } from '../../../../assets/scripts/data/wilds/tuning';
import { blockInput, FILL, node, part, ref, script, type NodeLayout } from '../../language';
import { across, blank, centred, meter, meterOf, numbered, plate, spriteOf, TOUCH } from '../parts';
import { labelOf, LEFT, text } from '../text';
import { beastCell, control, CREAM } from './parts';

const MEMBERS = numbered('Member', TEAM_SIZE);

function plainGauge(name: string, x: number, fill: 'healthy' | 'hurt' | 'mint'): NodeLayout {
  return node(name, centred(x, 2, 150, 70), [
    meter('Bar', 'bar', [0, -18], 146, fill),
    text('Amount', name, centred(0, 16, 146, 34), CREAM),
  ]);
}

const gauge = part('Gauge', plainGauge, 'Gauge', 0, 'healthy');

export function hud(): NodeLayout {
  const behaviour = script('LandHud', {
    hpBar: meterOf('Hp/Bar'),
    hpLabel: labelOf('Hp/Amount'),
    bellyBar: meterOf('Belly/Bar'),
    bellyLabel: labelOf('Belly/Amount'),
    staminaBar: meterOf('Stamina/Bar'),
    staminaLabel: labelOf('Stamina/Amount'),
    sky: spriteOf('Sky'),
    skyLabel: labelOf('Until'),
    hourLabel: labelOf('Hour'),
    goalLabel: labelOf('Goal'),
    members: MEMBERS.map((name) => ref(name, 'BeastCell')),
    mapDot: ref('Menu/MapDot'),
    targetPlate: ref('Target'),
    targetElement: spriteOf('Target/Element'),
    targetName: labelOf('Target/Name'),
    targetNote: labelOf('Target/Hint'),
    targetBar: meterOf('Target/Bar'),
  });
  return node('LandHud', { widget: FILL, components: [behaviour] }, [
    plate('TopBar', 'top_bar', { ...across(0, 0, 0, 96), components: [blockInput()] }, [
      gauge('Hp', -172, 'healthy'),
      gauge('Belly', -16, 'hurt'),
      gauge('Stamina', 140, 'mint'),
      text('Until', '距天黑', centred(290, 18, 124, 34), CREAM),
      control('Sky', 'sun', centred(250, -16, 38)),
      text('Hour', '7:00', centred(310, -15, 76, 36), { size: 26, hue: 'gold' }),
    ]),
    plate('GoalLine', 'purse', { size: [700, 52], widget: { centreX: 0, top: 100 } }, [
      control('Flag', 'flag', centred(-320, 0, 40)),
      text('Goal', '做一把木斧', centred(22, 1, 636, 40), { hue: 'gold', ...LEFT }),
    ]),
    plate('Target', 'purse', { size: [484, 116], widget: { centreX: 0, top: 158 }, opacity: 255, active: false }, [
      blank('Element', centred(-204, 30, 36)),
      text('Name', '桃耳兔', centred(24, 31, 404, 38), { size: 28, ...CREAM, ...LEFT }),
      meter('Bar', 'bar', [0, -3], 444, 'coral'),
      text('Hint', '越虚弱越好收', centred(0, -35, 452, 34), { hue: 'gold' }),
    ]),
    ...MEMBERS.map((name, index) => beastCell(name, { widget: { left: 14, top: 596 + index * 98 } }, TOUCH)),
  ]);
}
