// All that could be enhanced in format 2, with the slot and rarity that it had then.
const RARITIES = ['common', 'rare', 'epic', 'legend'] as const;

export interface OldGear {
  type: string;
  rarity: (typeof RARITIES)[number];
}

const GEAR: Record<string, Record<OldGear['rarity'], string>> = {
  weapon: {
    common: 'carrying_pole',
    rare: 'tiger_fork crescent_spade seven_star_sword',
    epic: 'wave_trident fire_tip_spear bramble_whip black_tassel fruit_mallet deer_staff',
    legend: 'roc_halberd coin_sword sea_pillar plantain_fan moon_pestle',
  },
  head: {
    common: 'straw_hat',
    rare: 'leopard_cap sandglass_helm lotus_crown',
    epic: 'conch_helm bull_horn_helm spider_veil bone_mask tiger_power_hat golden_cymbal',
    legend: 'lion_maw_helm bridal_crown phoenix_cap tight_fillet',
  },
  body: {
    common: 'patched_robe',
    rare: 'hunting_jerkin weak_water_mail trigram_robe',
    epic: 'carp_scale_coat kiln_brick_plate cocoon_robe brocade_cassock turtle_shell',
    legend: 'elephant_plate miser_fur golden_mail yin_yang_plate thick_hide',
  },
  arms: {
    common: 'hemp_wraps',
    rare: 'falconer_glove curtain_bracers gold_cord_cuffs',
    epic: 'crab_gauntlets cinder_fists centipede_claws jade_vase_cuff cold_razor',
    legend: 'golden_talons abacus_beads vajra_bracers diamond_snare purple_bells',
  },
  legs: {
    common: 'wooden_clogs',
    rare: 'tiger_skin_kilt ferry_greaves cloud_slippers',
    epic: 'ice_walkers coal_treaders root_sandals scorpion_spurs',
    legend: 'patrol_boots decoy_shoes lotus_silk_boots leopard_steps',
  },
  gourd: {
    common: 'old_gourd',
    rare: 'pilgrim_gourd',
    epic: 'crimson_gourd jade_gourd',
    legend: 'sky_gourd',
  },
  drink: {
    common: 'rice_wine',
    rare: 'coconut_toddy grape_wine snow_brew',
    epic: 'samadhi_spirit pine_dew monkey_wine',
    legend: 'jade_nectar willow_dew thousand_day_wine',
  },
  soak: {
    common: 'old_ginger',
    rare: 'snake_gall purple_lingzhi river_pearl',
    epic: 'ginseng_fruit fire_date bodhi_seed drunken_plum',
    legend: 'heaven_peach',
  },
};

export function format2Gear(item: string): OldGear | undefined {
  for (const type of Object.keys(GEAR)) {
    const rarity = RARITIES.find((each) => GEAR[type][each].split(' ').includes(item));
    if (rarity) return { type, rarity };
  }
}
