// How a foe is shown: over a fight, and at the head of a card.
import { asset, node, script, type NodeLayout, type NodeOptions } from '../../language';
import { across, blank, centred, fromLeft, fromRight, meter, meterOf, plate, spriteOf, tappable } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';

/** 500 wide and 46 high. */
export function foeBar(y: number): NodeLayout {
  const behaviour = script('FoeBar', {
    nameLabel: labelOf('EnemyName'),
    element: spriteOf('Element'),
    hpBar: meterOf('EnemyHpBar'),
    hpLabel: labelOf('EnemyHp'),
    timerLabel: labelOf('Timer'),
  });
  return node('FoeBar', { at: [0, y], components: [behaviour] }, [
    meter('EnemyHpBar', 'bar', [63, 0], 226, 'red'),
    plate('NamePlate', 'name_plate', centred(-138, 0, 180, 46)),
    blank('Element', centred(-228, 0, 36)),
    plate('Clock', 'purse', centred(212, 0, 76, 42)),
    // These labels break the batch, so they come together and last.
    text('EnemyName', '巡山狼', centred(-132, 1, 146, 38), { size: 28, brush: true, live: true, hue: 'gold' }),
    text('EnemyHp', '200 · 100%', centred(63, 1, 212, 34), { digits: true, hue: 'cream' }),
    text('Timer', '30秒', centred(212, 1, 66, 34), { digits: true, hue: 'cream' }),
  ]);
}

/** 88 high. `inset` is from each side of its box. */
export function foeHeading(box: NodeOptions, inset: number): NodeLayout {
  const behaviour = script('FoeHeading', {
    portrait: spriteOf('Portrait'),
    element: spriteOf('Element'),
    nameLabel: labelOf('Name'),
    weaknessLabel: labelOf('Weakness'),
    detailLabel: labelOf('Stats'),
  });
  return node('Foe', { ...box, components: [behaviour] }, [
    blank('Portrait', fromLeft(inset, 0, 88, 88)),
    blank('Element', fromLeft(inset + 60, 56, 34, 34)),
    text('Name', '寅将军', fromLeft(inset + 104, 0, 220, 46), { size: 34, brush: true, ...LEFT }),
    text('Weakness', '属木，怕金', fromRight(inset + 10, 6, 270, 36), { hue: 'jade', align: 'right' }),
    text('Stats', '生命 2,800', across(inset + 104, inset + 10, 48, 34), LEFT),
  ]);
}

export function rehearseButton(box: NodeOptions): NodeLayout {
  const behaviour = script('RehearseButton', { popup: asset.prefab('RehearsalPopup') });
  return plate('Rehearse', 'button_jade', tappable(box, behaviour), [
    phrase(
      'Caption',
      'rehearsal.open',
      { widget: { left: 14, right: 14, top: 8, bottom: 12 } },
      { size: 28, hue: 'cream' },
    ),
  ]);
}
