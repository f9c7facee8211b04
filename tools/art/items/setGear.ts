import { at, form, group, limb, rule, times, WHITE } from '../brush';
import { tinted } from './subject';

const scales = (): string =>
  times(5, (row) =>
    times(5, (i) => rule(`M${-27 + i * 11 + (row % 2) * 5.5} ${-22 + row * 9}q5.5 10 11 0`, 1.8, '#a83418')),
  );

const carpCoat = (): string =>
  group(
    [-1, 1].map((side) => form(`M${12 * side} -24Q${34 * side} -26 ${35 * side} -2L${15 * side} -8Z`, '#fbd070', 2)),
    form(
      'M-13 -27Q0 -15 13 -27L19 -18Q19 2 11 14L25 32Q8 33 0 24Q-8 33 -25 32L-11 14Q-19 2 -19 -18Z',
      '#f48c3c',
      2.4,
      scales(),
    ),
    at(0, 13, limb('M-11 0H11', 5, 5, WHITE)),
  );

export const SET_GEAR_SUBJECTS = {
  hunting_jerkin: tinted('leather-vest', '#d89c58', '#7a4426'),
  falconer_glove: tinted('gloves', '#e0b878', '#94542c'),
  tiger_skin_kilt: tinted('loincloth', '#fbb03c', '#c85a14'),
  sandglass_helm: tinted('light-helm', '#ecd49a', '#a8803c'),
  weak_water_mail: tinted('chain-mail', '#b8d4d8', '#4f7480'),
  curtain_bracers: tinted('bracers', '#ecc878', '#96682c'),
  ferry_greaves: tinted('greaves', '#d8c090', '#806440'),
  seven_star_sword: tinted('rune-sword', '#dfeaff', '#5a68b8'),
  lotus_crown: tinted('lotus-flower', '#fbd0d4', '#d0588c'),
  trigram_robe: tinted('kimono', '#b8a8ec', '#54409c'),
  gold_cord_cuffs: tinted('rope-coil', '#fbe08a', '#c8862e'),
  cloud_slippers: tinted('slippers', '#f4f0ff', '#8c84d0'),
  wave_trident: tinted('harpoon-trident', '#c8f4f4', '#2f7f96'),
  conch_helm: tinted('spiral-shell', '#fde4d0', '#e08868'),
  carp_scale_coat: carpCoat,
  crab_gauntlets: tinted('crab-claw', '#fb9c74', '#b8362b'),
  ice_walkers: tinted('fur-boot', '#eafaff', '#58a4d0'),
  bull_horn_helm: tinted('viking-helmet', '#f0dcc0', '#94402c'),
  kiln_brick_plate: tinted('layered-armor', '#f8945c', '#9c2c1c'),
  cinder_fists: tinted('mailed-fist', '#fbb85c', '#a82c1c'),
  coal_treaders: tinted('metal-boot', '#ec7c44', '#54342c'),
  bramble_whip: tinted('vine-whip', '#c0e078', '#3f7034'),
  cocoon_robe: tinted('robe', '#f4f4e0', '#88a868'),
  centipede_claws: tinted('plate-claw', '#cce070', '#68388c'),
  root_sandals: tinted('sandal', '#c4d080', '#6c5030'),
  roc_halberd: tinted('sharp-halberd', '#fbe8a0', '#b07020'),
  lion_maw_helm: tinted('lion', '#9cd4d0', '#2c5c8c'),
  elephant_plate: tinted('chest-armor', '#fdf8ec', '#98a0b0'),
  golden_talons: tinted('bird-claw', '#fbdc6c', '#b8681c'),
  patrol_boots: tinted('leather-boot', '#78a4d8', '#34406c'),
  bridal_crown: tinted('tiara', '#fbe08a', '#d03c48'),
  miser_fur: tinted('fur-shirt', '#f4e4e0', '#8c6078'),
  abacus_beads: tinted('prayer-beads', '#98e0b8', '#2c7860'),
  decoy_shoes: tinted('ballerina-shoes', '#fba4b0', '#b82c54'),
  sea_pillar: tinted('bo', '#fbd96b', '#c8301c'),
  phoenix_cap: tinted('two-feathers', '#fbc85c', '#b8306c'),
  golden_mail: tinted('mail-shirt', '#fdec9c', '#c8861c'),
  vajra_bracers: tinted('bracer', '#fbe08a', '#9c6cc0'),
  lotus_silk_boots: tinted('tabi-boot', '#fdf4f4', '#e084a4'),
};
