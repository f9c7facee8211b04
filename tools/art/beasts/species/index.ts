import type { SpeciesId } from '../../../../assets/scripts/data/wilds/species';
import type { Figure } from '../../figures/figure';
import { auroraQilin } from './aurora-qilin';
import { axeMantis } from './axe-mantis';
import { blazeDragon } from './blaze-dragon';
import { brocadePheasant } from './brocade-pheasant';
import { cloudRam } from './cloud-ram';
import { cragGecko } from './crag-gecko';
import { dragonTurtle } from './dragon-turtle';
import { dreamTapir } from './dream-tapir';
import { emberToad } from './ember-toad';
import { ferryTurtle } from './ferry-turtle';
import { fireRat } from './fire-rat';
import { frostYak } from './frost-yak';
import { galeEagle } from './gale-eagle';
import { ginsengImp } from './ginseng-imp';
import { gourdMonkey } from './gourd-monkey';
import { iceSilkworm } from './ice-silkworm';
import { ironMole } from './iron-mole';
import { lanternMoth } from './lantern-moth';
import { luteScorpion } from './lute-scorpion';
import { moonFox } from './moon-fox';
import { peachHare } from './peach-hare';
import { rakeBoar } from './rake-boar';
import { snowLion } from './snow-lion';
import { wingedLion } from './winged-lion';

export const SPECIES_FIGURES: Record<SpeciesId, Figure> = {
  aurora_qilin: auroraQilin,
  axe_mantis: axeMantis,
  blaze_dragon: blazeDragon,
  brocade_pheasant: brocadePheasant,
  cloud_ram: cloudRam,
  crag_gecko: cragGecko,
  dragon_turtle: dragonTurtle,
  dream_tapir: dreamTapir,
  ember_toad: emberToad,
  ferry_turtle: ferryTurtle,
  fire_rat: fireRat,
  frost_yak: frostYak,
  gale_eagle: galeEagle,
  ginseng_imp: ginsengImp,
  gourd_monkey: gourdMonkey,
  ice_silkworm: iceSilkworm,
  iron_mole: ironMole,
  lantern_moth: lanternMoth,
  lute_scorpion: luteScorpion,
  moon_fox: moonFox,
  peach_hare: peachHare,
  rake_boar: rakeBoar,
  snow_lion: snowLion,
  winged_lion: wingedLion,
};
