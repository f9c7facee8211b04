// The prefabs on the battlefield. A fighter's origin is between its feet.
import { asset, node, prefab, ref, script } from '../../language';
import type { NodeLayout } from '../../language';
import { figureNode } from '../figure';
import { blank, centred, meter, meterOf, picture, plate, spriteOf } from '../parts';

const statusIcon = script('StatusIcon', {
  plate: spriteOf('.'),
  icon: spriteOf('Icon'),
  opacity: ref('.', 'cc.UIOpacity'),
});

const STATUS_ICON = prefab(
  'StatusIcon',
  plate('StatusIcon', 'tag', { size: [30, 30], opacity: 255, components: [statusIcon] }, [
    blank('Icon', centred(0, 0, 24)),
  ]),
);

const FIGHTER_PARTS = {
  figure: ref('Figure', 'Figure'),
  hpBar: meterOf('HpBar'),
  hpFill: spriteOf('HpBar/Fill'),
  shield: ref('Shield', 'cc.UIOpacity'),
  stun: ref('Stun', 'cc.UIOpacity'),
  statuses: ref('Statuses', 'StatusRow'),
};

function fighter(facing: 1 | -1): NodeLayout[] {
  return [
    picture('Shadow', 'shadow'),
    figureNode(facing),
    picture('Shield', 'fx_shield', { opacity: 0 }),
    picture('Stun', 'fx_stun', { opacity: 0 }),
    node('Statuses', { at: [0, 10], components: [script('StatusRow', { iconPrefab: asset.prefab('StatusIcon') })] }),
  ];
}

const heroSlot = script('HeroSlot', {
  ...FIGHTER_PARTS,
  cooldownBar: meterOf('CooldownBar'),
  skillIcon: spriteOf('SkillIcon'),
});

const HERO_SLOT = prefab(
  'HeroSlot',
  node('Slot', { components: [heroSlot] }, [
    ...fighter(1),
    meter('HpBar', 'thin', [14, -13], 78, 'healthy'),
    meter('CooldownBar', 'thin', [14, -24], 78, 'highlight'),
    blank('SkillIcon', centred(-36, -18, 34)),
  ]),
);

const enemyView = script('EnemyView', {
  ...FIGHTER_PARTS,
  aura: ref('Aura'),
  shadow: ref('Shadow'),
});

const ENEMY = prefab(
  'Enemy',
  node('Enemy', { components: [enemyView] }, [
    picture('Aura', 'fx_boss_aura', { at: [0, 180] }),
    ...fighter(-1),
    meter('HpBar', 'thin', [0, -14], 90, 'healthy'),
  ]),
);

export const FIGHTER_LAYOUTS = [HERO_SLOT, ENEMY, STATUS_ICON];
