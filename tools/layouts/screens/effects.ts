import { asset, node, prefab, ref, script, sprite, type NodeLayout } from '../language';
import { centred, picture } from './parts';
import { labelOf, phrase, text } from './text';

const floatingNumber = script('FloatingNumber', {
  label: labelOf('Amount'),
  criticalLabel: labelOf('Critical'),
  opacity: ref('.', 'cc.UIOpacity'),
});

const FLOATING_NUMBER = prefab(
  'FloatingNumber',
  node('Number', { opacity: 255, components: [floatingNumber] }, [
    phrase('Critical', 'battle.critical.title', centred(-34, 40, 110, 52), {
      size: 36,
      live: true,
      hue: 'red',
      outline: 'cream',
    }),
    text('Amount', '743', { size: [380, 64] }, { size: 44, live: true, hue: 'cream', outline: 'ink' }),
  ]),
);

const BURST = prefab('Burst', node('Burst', { opacity: 255, components: [sprite('atlases/ui/fx_spark')] }));

const STROKE = prefab('Stroke', node('Stroke', { components: [sprite(null, { sizeMode: 'raw' })] }));

/** `size` shrinks every picture and distance, for a map's small figures. */
export function effectLayer(size = 1): NodeLayout {
  return node('Strokes', { components: [script('EffectLayer', { strokePrefab: asset.prefab('Stroke'), size })] });
}

const COIN = prefab('Coin', picture('Coin', 'coin', { size: [32, 32] }));

export const EFFECT_LAYOUTS = [FLOATING_NUMBER, BURST, STROKE, COIN];
