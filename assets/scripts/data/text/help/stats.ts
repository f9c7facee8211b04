import type { BonusId } from '../../effects';
import type { Phrase } from '../phrase';

export const STAT_TERMS: Record<`term.bonus.${BonusId}` | 'term.power' | 'term.sources', Phrase> = {
  'term.sources': [
    '加成怎么算\n同一来源的相加，不同来源的相乘：装备+50%，天赋+50%，合起来是+125%。装备、天赋、星级、福报、香火，各算一个来源。',
    'How bonuses combine\nThey add within a source, and multiply between sources: +50% from gear and +50% from talents make +125%. Gear, talents, stars, boons and incense are each a source.',
  ],
  'term.bonus.attack': [
    '攻击\n一次出手的伤害，上下浮动{spreadPercent}%。',
    'Attack\nThe damage of one blow, give or take {spreadPercent}%.',
  ],
  'term.bonus.hp': [
    '生命\n打光就倒下。回复和护盾都按它的百分比算。',
    'HP\nAt none, the fighter falls. Healing and shields are shares of it.',
  ],
  'term.bonus.defence': [
    '防御\n所受伤害×100/(100+防御)。防御100，伤害减半。',
    'Defence\nDamage taken is multiplied by 100 / (100 + defence), so 100 halves it.',
  ],
  'term.bonus.speed': [
    '攻速\n每秒出手几次。不影响技能冷却。',
    'Speed\nHow often a fighter strikes. It does nothing for cooldowns.',
  ],
  'term.bonus.crit': [
    '暴击率\n人人本来就有{heroCritChancePercent}%，加成直接加上去。',
    'Crit chance\nEvery hero starts with {heroCritChancePercent}%, and bonuses add to that.',
  ],
  'term.bonus.critDamage': [
    '暴击伤害\n暴击本来打{critPercent}%，加成直接加上去。',
    'Crit damage\nA critical hit deals {critPercent}%, and bonuses add to that.',
  ],
  'term.power': [
    '法力\n随修炼增长，提高技能威力。法力{halfBonusSkillPower}时+50%，越往后加得越少。',
    'Skill power\nIt grows with training, and strengthens the skill: by 50% at {halfBonusSkillPower}, and ever more slowly after.',
  ],
  'term.bonus.skill': [
    '技能威力\n提高技能的伤害、回复和护盾。',
    "Skill strength\nAdds to a skill's damage, healing and shields.",
  ],
  'term.bonus.cooldown': [
    '冷却速度\n技能恢复得更快。+100%就是只等一半时间。',
    'Skill recovery\nThe cooldown passes faster. At +100% it takes half as long.',
  ],
  'term.bonus.bossDamage': ['对妖王伤害\n只在打妖王时才加。', 'Boss damage\nExtra damage, against bosses only.'],
  'term.bonus.gold': [
    '每秒收益\n每秒进账的灵韵更多。队里谁穿都算，离线不算。',
    'Income\nMore gold each second, whoever in the party wears it. It does not count while you are away.',
  ],
  'term.bonus.bounty': [
    '战斗灵韵\n打赢得的灵韵更多，全队相加。',
    'Battle gold\nMore gold for each win, summed over the party.',
  ],
  'term.bonus.exp': ['经验\n行者得的经验更多，全队相加。', 'EXP\nMore EXP for Wukong, summed over the party.'],
  'term.bonus.drop': [
    '掉落率\n打赢后更容易捡到东西，全队相加。',
    'Drop rate\nA better chance of finding something after a win, summed over the party.',
  ],
  'term.bonus.focus': ['棍势积攒\n棍势攒得更快。只对行者有用。', 'Focus gain\nFocus builds faster. For Wukong only.'],
  'term.bonus.heavyBlow': [
    '重击伤害\n重击本来打{heavyBlowPercent}%，再乘上这个加成。只对行者有用。',
    'Heavy blow\nMultiplies the heavy blow, which starts at {heavyBlowPercent}% damage. For Wukong only.',
  ],
  'term.bonus.sips': ['酒量\n葫芦装满能喝几口。', 'Sips\nHow many sips a full gourd holds.'],
  'term.bonus.sipHeal': [
    '每口回复\n喝一口，回复行者百分之几的生命。',
    "Sip healing\nThe share of Wukong's HP that one sip restores.",
  ],
};
