// The prefabs on the battlefield. A fighter's origin is between its feet.
import { PALETTE } from '../../../assets/scripts/data/palette';
import { STATUS_IDS, STATUSES } from '../../../assets/scripts/data/statuses';
import { node, prefab, ref, script } from '../language';
import type { NodeLayout } from '../language';
import { figureNode } from './figure';
import { blank, centred, meter, meterOf, picture, plate, snugRow, spriteOf } from './parts';

const STATUS_HUES = { harm: 'red', help: 'jade', state: 'amber' } as const;

const FIGHTER_PARTS = {
  figure: ref('Figure', 'Figure'),
  hpBar: meterOf('HpBar'),
  hpFill: spriteOf('HpBar/Fill'),
  shield: ref('Shield'),
  stun: ref('Stun'),
  statusIcons: STATUS_IDS.map((id) => ref(`Statuses/${id}`, 'StatusIcon')),
};

function fighter(facing: 1 | -1): NodeLayout[] {
  const statuses = STATUS_IDS.map((id) =>
    plate(
      id,
      'tag',
      { size: [30, 30], active: false, components: [script('StatusIcon', { status: id })] },
      [picture('Icon', `icon_${id}`, centred(0, 0, 24))],
      PALETTE[STATUS_HUES[STATUSES[id].kind]],
    ),
  );
  return [
    picture('Shadow', 'shadow'),
    figureNode(facing),
    picture('Shield', 'fx_shield', { active: false, opacity: 115 }),
    picture('Stun', 'fx_stun', { active: false }),
    snugRow('Statuses', centred(0, 10, 30), 2, statuses),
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

export const FIGHTER_LAYOUTS = [HERO_SLOT, ENEMY];
