export const SET_PHRASES = {
  'set.tang_frontier.name': ['镇山猎装', 'Mountain Hunter'],
  'set.flowing_sands.name': ['卷帘旧甲', 'Curtain Guard'],
  'set.lotus_caves.name': ['兜率道装', 'Furnace Acolyte'],
  'set.heaven_river.name': ['通天鳞装', 'River Runner'],
  'set.flaming_mountain.name': ['火云战甲', 'Ember Plate'],
  'set.thorn_ridge.name': ['盘丝毒装', 'Silk and Venom'],
  'set.lion_camel.name': ['狮驼王铠', 'Kingslayer'],
  'set.bottomless_cave.name': ['无底富贵', 'Bottomless Purse'],
  'set.vulture_peak.name': ['斗战胜装', 'Victor in Strife'],
} as const;
