import { EFFECT_SHEET } from '../../../../assets/scripts/data/visuals';
import { asset, node, ref, script, type NodeLayout } from '../../language';
import { effectLayer } from '../effects';
import { gameScene } from '../gameScene';
import { MAP_SHEETS, mapView, stick } from '../world';
import { actionPad, BAR_HEIGHT, menu } from './controls';
import { hud } from './hud';

/** The road's pictures are drawn for figures twice as tall. */
const EFFECT_SIZE = 0.55;

function effects(): NodeLayout {
  const behaviour = script('LandEffects', {
    ground: ref('Anchor'),
    strokes: ref('Strokes', 'EffectLayer'),
    numbers: ref('Numbers', 'LandNumbers'),
    captionPrefab: asset.prefab('FloatingWord'),
  });
  const numbers = node('Numbers', { components: [script('LandNumbers', { digitsPrefab: asset.prefab('Tally') })] });
  return node('LandEffects', { components: [behaviour] }, [node('Anchor', {}, [effectLayer(EFFECT_SIZE), numbers])]);
}

export const WILDS_SCENE = gameScene('Wilds', {
  sheets: [...MAP_SHEETS, 'beasts/figures', 'wilds/controls', 'wilds/lands', 'atlases/items', EFFECT_SHEET],
  content: [mapView(1), effects(), stick({ left: 20, bottom: BAR_HEIGHT + 20 }), actionPad(), hud(), menu()],
  listeners: [
    script('WildsAnnouncer'),
    script('BaseAnnouncer'),
    script('WildsScene', {
      map: ref('Map', 'MapView'),
      stick: ref('Stick', 'Stick'),
      effects: ref('LandEffects', 'LandEffects'),
      hud: ref('LandHud', 'LandHud'),
      targetPlate: ref('Target', 'cc.UIOpacity'),
      pad: ref('Pad', 'ActionPad'),
      popups: ref('Popups', 'PopupLayer'),
    }),
  ],
});
