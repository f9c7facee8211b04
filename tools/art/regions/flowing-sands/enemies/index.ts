import { boneSoldier } from './bone-soldier';
import { ginsengChild } from './ginseng-child';
import { paperMaid } from './paper-maid';
import { quicksandCrab } from './quicksand-crab';

export const ORDINARY_FIGURES = {
  bone_soldier: boneSoldier,
  ginseng_child: ginsengChild,
  paper_maid: paperMaid,
  quicksand_crab: quicksandCrab,
};
