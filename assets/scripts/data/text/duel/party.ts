export const PARTY_PAGE_PHRASES = {
  'duel.level': ['{level} 级', 'Lv {level}'],
  'duel.exp': ['经验 {exp}/{needed}', 'EXP {exp}/{needed}'],
  'duel.exp_full': ['已到顶', 'Highest level'],
  'duel.pool.mp': ['法力 {mp}/{most}', 'MP {mp}/{most}'],
  'duel.stat.attack': ['攻击 {value}', 'Attack {value}'],
  'duel.stat.defence': ['防御 {value}', 'Defence {value}'],
  'duel.stat.speed': ['速度 {value}', 'Speed {value}'],
  'duel.bonus': [
    '装备 {gear}/{mostGear}%，星级 {stars}/{mostStars}%：生命 +{hp}，攻击 +{attack}',
    'Gear {gear}/{mostGear}%, stars {stars}/{mostStars}%: HP +{hp}, attack +{attack}',
  ],
  'duel.bonus_note': [
    '师父不许在村里用路上的修为，所以等级另算。装备和星级还加一点生命和攻击。',
    "Tripitaka bans the road's training here, so levels are the story's own. Gear and stars still add a little.",
  ],
  'duel.perk.now': [
    '伏魔的等级，让西行全队攻击和生命 +{percent}%。',
    'On the road, all gain +{percent}% attack and HP.',
  ],
  'duel.perk.next': ['三人都到 {level} 级，就是 +{percent}%。', 'With all three at story level {level}: +{percent}%.'],
  'duel.perk.grew': ['西行全队的攻击和生命：+{from}% → +{to}%', 'Attack and HP on the road: +{from}% → +{to}%'],
  'duel.learned_at': ['{level} 级学会', 'At Lv {level}'],
  'duel.tend.skills': ['点疗伤的法术，给伤得最重的人治', 'Tap a healing skill to treat the worst hurt'],
  'duel.tend.remedies': ['先选人，再点药', 'Choose who, then tap a remedy'],
} as const;
