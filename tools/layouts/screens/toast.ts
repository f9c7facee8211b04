import { PALETTE } from '../../../assets/scripts/data/palette';
import { node, prefab, ref, richText, script } from '../language';
import { centred, picture, plate, spriteOf } from './parts';
import { TEXT_FACE } from './text';

const toast = script('MessageToast', {
  plate: spriteOf('.'),
  icon: spriteOf('Icon'),
  text: ref('Text', 'cc.RichText'),
  opacity: ref('.', 'cc.UIOpacity'),
});

const words = richText('唐三藏加入了队伍', {
  font: TEXT_FACE,
  size: 26,
  lineHeight: 32,
  colour: PALETTE.cream,
  maxWidth: 560,
});

export const MESSAGE_TOAST = prefab(
  'MessageToast',
  plate('Toast', 'toast_info', { size: [680, 60], opacity: 255, components: [toast] }, [
    picture('Icon', 'icon_info', centred(-292, 0, 36), 'gold'),
    // A RichText sets each line at the top of its height, so the words are lowered to the plate's middle.
    node('Text', { at: [28, -6], size: [560, 40], components: [words] }),
  ]),
);
