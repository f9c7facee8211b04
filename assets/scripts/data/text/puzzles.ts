import type { BossRuleId } from '../bossRules';
import type { PairingId } from '../pairings';
import type { Phrase } from './phrase';

/** A line's blanks are its rule's `figures`. */
const RULES: Record<`rule.${BossRuleId}.${'name' | 'line'}`, Phrase> = {
  'rule.scales.name': ['鳞甲', 'Scales'],
  'rule.scales.line': [
    '挨满{hits}下之前，受伤-{percent}%。',
    'Takes {percent}% less until it has been hit {hits} times.',
  ],
  'rule.iron_hide.name': ['铜皮', 'Iron Hide'],
  'rule.iron_hide.line': ['普通出手伤害-{percent}%，技能照常。', 'Strikes do {percent}% less. Skills hurt in full.'],
  'rule.drowsy.name': ['没睡醒', 'Half Asleep'],
  'rule.drowsy.line': [
    '{afterMs}后醒来，此后不眩晕时受伤-{percent}%。',
    'Wakes after {afterMs}, and then takes {percent}% less unless stunned.',
  ],
  'rule.bell.name': ['金钟罩', 'Golden Bell'],
  'rule.bell.line': [
    '每{everyMs}罩上一层，受伤-{percent}%；可破除。',
    'Takes {percent}% less until stripped. Renewed every {everyMs}.',
  ],
  'rule.mist.name': ['雾隐', 'Mist'],
  'rule.mist.line': [
    '平时受伤-{percent}%，露出破绽时反而+{more}%。',
    'Takes {percent}% less, but {more}% more while exposed.',
  ],
  'rule.nimble.name': ['滑溜', 'Slippery'],
  'rule.nimble.line': [
    '平时受伤-{percent}%，被迟缓时反而+{more}%。',
    'Takes {percent}% less, but {more}% more while slowed.',
  ],
  'rule.frost.name': ['冰甲', 'Coat of Ice'],
  'rule.frost.line': [
    '平时受伤-{percent}%，被灼烧时反而+{more}%。',
    'Takes {percent}% less, but {more}% more while burning.',
  ],
  'rule.watchful.name': ['眼观六路', 'Sharp Eyes'],
  'rule.watchful.line': [
    '平时受伤-{percent}%，眼花时反而+{more}%。',
    'Takes {percent}% less, but {more}% more while blinded.',
  ],
  'rule.blaze.name': ['真火', 'True Fire'],
  'rule.blaze.line': [
    '不湿透时，受伤-{percent}%，还烤着全队。',
    'Unless soaked, takes {percent}% less and scorches everyone.',
  ],
  'rule.regrowth.name': ['再生', 'Regrowth'],
  'rule.regrowth.line': ['不中毒时，每秒回复{percent}%。', 'Heals {percent}% a second unless poisoned.'],
  'rule.leech.name': ['吸血', 'Leech'],
  'rule.leech.line': [
    '每打中一个没护盾的人，回复{percent}%。',
    'Heals {percent}% with each strike on an unshielded hero.',
  ],
  'rule.spite.name': ['吞法', 'Spell Eater'],
  'rule.spite.line': [
    '半血以下，有人施法就回复{percent}%；怕封口。',
    'Under half HP, each cast heals it {percent}%, unless silenced.',
  ],
  'rule.chant.name': ['念咒', 'Long Prayer'],
  'rule.chant.line': [
    '蓄力后回复{percent}%；眩晕或封口的技能可断。',
    'Winds up to heal {percent}%. A skill that stuns or silences cuts it.',
  ],
  'rule.charge.name': ['大招', 'Big Swing'],
  'rule.charge.line': [
    '蓄力后重创并震晕全队；眩晕或封口的技能可断。',
    'Winds up to flatten everyone. A skill that stuns or silences cuts it.',
  ],
  'rule.curse.name': ['咒骂', 'Curse'],
  'rule.curse.line': [
    '每{everyMs}使全队伤害-{percent}%；可解除。',
    'Weakens all by {percent}% until cleansed. Renewed every {everyMs}.',
  ],
  'rule.web.name': ['缠身', 'Tangle'],
  'rule.web.line': [
    '每{everyMs}使全队攻速-{percent}%；可解除。',
    'Slows all by {percent}% until cleansed. Renewed every {everyMs}.',
  ],
  'rule.crush.name': ['压顶', 'Dead Weight'],
  'rule.crush.line': [
    '不停地重压前排；前排有人倒下，它就受伤-{percent}%。',
    'Crushes the front row, and takes {percent}% less once one of them is down.',
  ],
  'rule.ambush.name': ['抄后路', 'Ambush'],
  'rule.ambush.line': [
    '不停地捆后排的人，捆住就又慢又没劲；挑衅可引开。',
    'Ties up the back row, leaving it slow and feeble. A taunt draws it off.',
  ],
  'rule.miasma.name': ['瘴气', 'Bad Air'],
  'rule.miasma.line': ['全队每秒失去{percent}%生命。', 'Everyone loses {percent}% HP a second.'],
  'rule.devour.name': ['挑软的吃', 'Picky Eater'],
  'rule.devour.line': [
    '每秒咬最伤的人{percent}%生命，吃掉一个回复{healPercent}%。',
    'Bites the weakest for {percent}% HP a second. A kill heals it {healPercent}%.',
  ],
  'rule.thorns.name': ['倒刺', 'Thorns'],
  'rule.thorns.line': ['谁打它一下，谁失去{percent}%生命。', 'Each hit on it costs the hitter {percent}% HP.'],
  'rule.brood.name': ['小的们', 'Henchmen'],
  'rule.brood.line': [
    '每{everyMs}叫来两个挡刀的，只怕群攻技能。',
    'Calls two guards every {everyMs}. Only area skills hurt them much.',
  ],
  'rule.twins.name': ['哼哈二将', 'Double Act'],
  'rule.twins.line': [
    '两个护卫只怕群攻技能，不一起倒下就会再起。',
    'Two guards must fall together, or they rise. Area skills hurt them.',
  ],
};

/** Called out in the fight, as the answer lands. */
const ANSWERS: Record<`rule.${BossRuleId}.answered`, Phrase> = {
  'rule.scales.answered': ['鳞甲打碎了', 'Scales shattered'],
  'rule.iron_hide.answered': ['技能穿透铜皮', 'A skill goes through'],
  'rule.drowsy.answered': ['眩晕：又睡着了', 'Stunned: back to sleep'],
  'rule.bell.answered': ['金钟罩破了', 'The bell is stripped'],
  'rule.mist.answered': ['破绽：雾散了', 'Exposed: the mist lifts'],
  'rule.nimble.answered': ['迟缓：溜不动了', 'Slowed: caught at last'],
  'rule.frost.answered': ['灼烧：冰甲化了', 'Burning: the ice melts'],
  'rule.watchful.answered': ['眼花：一路也看不清', 'Blinded: all six eyes'],
  'rule.blaze.answered': ['湿透：真火灭了', 'Soaked: the fire is out'],
  'rule.regrowth.answered': ['中毒：长不动了', 'Poisoned: it withers'],
  'rule.leech.answered': ['一口也没吸着', 'Not a drop'],
  'rule.spite.answered': ['封口：吞不下了', 'Silenced: mouth shut'],
  'rule.chant.answered': ['打断：咒白念了', 'Cut short: lost its place'],
  'rule.charge.answered': ['打断：大招没了', 'Cut short: no big swing'],
  'rule.curse.answered': ['咒骂解除', 'The curse is cleansed'],
  'rule.web.answered': ['缠身解除', 'The tangle is cleansed'],
  'rule.ambush.answered': ['挑衅：捆错了人', 'Taunted: wrong hero tied'],
  'rule.crush.answered': ['顶住了', 'The front row bears it'],
  'rule.miasma.answered': ['瘴气里缓过一口气', 'A breath of fresh air'],
  'rule.devour.answered': ['软的变硬了', 'Dinner gets tougher'],
  'rule.thorns.answered': ['扎了也不怕', 'Thorns patched up'],
  'rule.brood.answered': ['群攻：小的们挡不住', 'Area skill: guards swept'],
  'rule.twins.answered': ['哼哈一起倒', 'Both down together'],
};

const PAIRINGS: Record<`pairing.${PairingId}.name`, Phrase> = {
  'pairing.wukong.name': ['趁晕打劫', 'Sitting Duck'],
  'pairing.tang_monk.name': ['且听我讲', 'Captive Audience'],
  'pairing.bajie.name': ['慢工细耙', 'Slow Harvest'],
  'pairing.sha_wujing.name': ['碎盏', 'Broken Cup'],
  'pairing.nezha.name': ['毒火攻心', 'Flash Point'],
  'pairing.woodcutter.name': ['见缝下斧', 'Split the Knot'],
  'pairing.gao_cuilan.name': ['上笼蒸', 'Full Steam'],
  'pairing.monkey_marshal.name': ['一拥而上', 'All Pile On'],
  'pairing.turtle_minister.name': ['秋后算账', 'Late Fee'],
  'pairing.muzha.name': ['闷棍', 'Blind Side'],
  'pairing.dragon_girl.name': ['如鱼得水', 'In Her Element'],
  'pairing.thunder_lord.name': ['水上惊雷', 'Wet Thunder'],
  'pairing.wind_granny.name': ['煽风点火', 'Fan the Flames'],
  'pairing.li_jing.name': ['不容分辩', 'No Appeal'],
  'pairing.taibai.name': ['顺水推舟', 'Friends on High'],
  'pairing.chang_e.name': ['滴水成冰', 'Hard Frost'],
  'pairing.erlang.name': ['放狗', 'Loose the Hound'],
  'pairing.laozi.name': ['以毒入药', 'Waste Not'],
};

export const PUZZLE_PHRASES = {
  ...RULES,
  ...ANSWERS,
  ...PAIRINGS,
  'battle.wind_up': ['蓄力：{rule}', 'Winding up: {rule}'],
  'battle.pairing': ['连携：{pairing}', 'Pairing: {pairing}'],
} as const;
