import { azureLion } from './azure-lion';
import { eldestSpider } from './eldest-spider';
import { goldenRoc } from './golden-roc';
import { hornetGodson } from './hornet-godson';
import { hundredEyedTaoist } from './hundred-eyed-taoist';
import { littleWindPiercer } from './little-wind-piercer';
import { seventhSpider } from './seventh-spider';
import { whiteElephant } from './white-elephant';
import { yinYangVase } from './yin-yang-vase';

export const BOSS_FIGURES = {
  azure_lion: azureLion,
  eldest_spider: eldestSpider,
  golden_roc: goldenRoc,
  hornet_godson: hornetGodson,
  hundred_eyed_taoist: hundredEyedTaoist,
  little_wind_piercer: littleWindPiercer,
  seventh_spider: seventhSpider,
  white_elephant: whiteElephant,
  yin_yang_vase: yinYangVase,
};
