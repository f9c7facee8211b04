import { FIELD } from '../../../assets/scripts/data/battlefield';
import { asset, node, prefab, ref, script, sprite, type NodeLayout, type NodeOptions, type Pair } from '../language';
import { blank, numbered, picture, plate, spriteOf } from './parts';
import { labelOf, text } from './text';

const WINGS = node('Wings', { opacity: 0 });

const floatingWord = script('FloatingWord', { label: labelOf('Word'), opacity: ref('.', 'cc.UIOpacity') });

const FLOATING_WORD = prefab(
  'FloatingWord',
  node('FloatingWord', { opacity: 255, components: [floatingWord] }, [
    text('Word', '·', { size: [260, 44] }, { size: 28, live: true, hue: 'highlight', outline: 'ink' }),
  ]),
);

const STROKE = prefab('EffectStroke', node('Stroke', { components: [sprite(null, { sizeMode: 'raw' })] }));

/** `size` shrinks every picture and distance, for a map's small figures. */
export function effectLayer(size = 1): NodeLayout {
  return node('Strokes', { components: [script('EffectLayer', { strokePrefab: asset.prefab('EffectStroke'), size })] });
}

export function digits(name: string, length: number, box: NodeOptions): NodeLayout {
  const glyphs = numbered('Glyph', length);
  return node(
    name,
    { ...box, components: [script('Digits', { glyphs: glyphs.map(spriteOf) })] },
    glyphs.map((glyph) => node(glyph, { components: [sprite(null, { sizeMode: 'raw' })] })),
  );
}

/** "+9,999" is the longest. */
const TALLY = prefab('Tally', digits('Tally', 7, { opacity: 255 }));

/** It grows leftwards from `at` with an `anchorX` of 1. */
export function callout(name: string, at: Pair, anchorX: number, keeps = 1): NodeLayout {
  const behaviour = script('Callout', {
    plate: spriteOf('Plate'),
    box: ref('Plate', 'cc.UITransform'),
    icon: spriteOf('Icon'),
    sample: labelOf('Name'),
    keeps,
    wings: ref('Wings'),
  });
  return node(name, { at, components: [behaviour] }, [
    plate('Plate', 'tag', { size: [240, 44], anchor: [anchorX, 0.5], active: false }, [
      blank('Icon', { size: [48, 48] }),
      text('Name', '·', { size: [200, 44], active: false }, { size: 30, live: true, hue: 'cream', snug: true }),
    ]),
    WINGS,
  ]);
}

const fightEffects = script('FightEffects', {
  layer: ref('Strokes', 'EffectLayer'),
  tallies: ref('Tallies', 'Tallies'),
  count: ref('Count', 'Digits'),
  below: ref('CalloutBelow', 'Callout'),
  above: ref('CalloutAbove', 'Callout'),
  wordPrefab: asset.prefab('FloatingWord'),
  wordLayer: ref('Words'),
  wings: ref('Effects/Wings'),
  field: ref('Field'),
});

/** All that is drawn over the fighters of the road. The callouts have the two strips in which no face stands. */
export const FIGHT_EFFECTS = node('Effects', { components: [fightEffects] }, [
  effectLayer(),
  digits('Count', 3, { scale: 0.8, active: false }),
  node('Tallies', {
    components: [script('Tallies', { digitsPrefab: asset.prefab('Tally'), wings: ref('Effects/Wings') })],
  }),
  callout('CalloutBelow', [-130, 26], 0, 12),
  callout('CalloutAbove', [FIELD.width / 2 - 8, FIELD.height - 28], 1, 4),
  node('Words'),
  WINGS,
]);

const COIN = prefab('Coin', picture('Coin', 'coin', { size: [32, 32] }));

export const EFFECT_LAYOUTS = [FLOATING_WORD, STROKE, TALLY, COIN];
