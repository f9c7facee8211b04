// What watches over the save in every scene.
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { asset, blockInput, FILL, node, ref, script } from '../../language';
import { across, centred, meter, meterOf, picture, plate, tappable, TOUCH } from '../parts';
import { VEIL } from '../popup';
import { phrase } from '../text';

const unsavedBanner = script('UnsavedBanner', {
  banner: ref('Unsaved'),
  screenFit: ref('Screen', 'ScreenFit'),
  troublePopup: asset.prefab('TroublePopup'),
});

/** In every scene, above its frame. */
export const UNSAVED_BANNER = node('Notice', { widget: FILL, components: [unsavedBanner] }, [
  plate(
    'Unsaved',
    'solid',
    tappable({ ...across(0, 0, 0, TOUCH), active: false }, undefined, 1),
    [
      picture('Icon', 'icon_warning', centred(-318, 0, 44), 'gold'),
      phrase('Caption', 'saves.unsaved', centred(30, 0, 630, 48), { size: 26, hue: 'cream' }),
    ],
    PALETTE.darkRed,
  ),
]);

/** In every scene, over its popups. */
export const SAVE_GUARDS = node(
  'SaveGuards',
  {
    widget: FILL,
    components: [
      script('SaveWarden', { troublePopup: asset.prefab('TroublePopup') }),
      script('CatchUpVeil', { veil: ref('CatchingUp'), bar: meterOf('Counted') }),
    ],
  },
  [
    plate(
      'CatchingUp',
      'solid',
      { widget: FILL, active: false, components: [blockInput()] },
      [
        picture('Coins', 'coin_heap', { at: [0, 150] }),
        phrase('Caption', 'saves.catching_up', centred(0, 30, 680, 48), { size: 26, hue: 'cream' }),
        meter('Counted', 'bar', [0, -30], 520, 'gold'),
      ],
      VEIL,
    ),
  ],
);
