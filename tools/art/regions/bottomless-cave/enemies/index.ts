import { gooseBailiff } from './goose-bailiff';
import { lionGrandson } from './lion-grandson';
import { mouseMaid } from './mouse-maid';
import { shaftBat } from './shaft-bat';

export const ORDINARY_FIGURES = {
  goose_bailiff: gooseBailiff,
  lion_grandson: lionGrandson,
  mouse_maid: mouseMaid,
  shaft_bat: shaftBat,
};
