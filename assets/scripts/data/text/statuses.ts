import type { StatusId } from '../statuses';
import type { Phrase } from './phrase';

/** How a skill or an effect says that it gives one. */
export const STATUS_PHRASES: Record<`status.${StatusId}`, Phrase> = {
  'status.stun': ['使{target}眩晕{time}', 'stuns {target} for {time}'],
  'status.might': ['使{target}伤害+{percent}%，持续{time}', 'gives {target} +{percent}% damage for {time}'],
  'status.haste': ['使{target}攻速+{percent}%，持续{time}', 'gives {target} +{percent}% speed for {time}'],
  'status.guard': ['使{target}受伤-{percent}%，持续{time}', 'makes {target} take {percent}% less for {time}'],
  'status.taunt': ['使{target}吸引攻击{time}', '{time} taunt on {target}'],
  'status.weak': ['使{target}伤害-{percent}%，持续{time}', 'weakens {target} by {percent}% for {time}'],
  'status.exposed': ['使{target}受伤+{percent}%，持续{time}', 'makes {target} take {percent}% more for {time}'],
  'status.slow': ['使{target}攻速-{percent}%，持续{time}', 'slows {target} by {percent}% for {time}'],
  'status.blind': ['使{target}{percent}%打空，持续{time}', 'makes {target} miss {percent}% for {time}'],
  'status.poison': ['使{target}中毒{time}，每出手受{percent}%伤害', 'poisons {target} for {time}, {percent}% a strike'],
  'status.silence': ['封住{target}的技能{time}', 'silences {target} for {time}'],
  'status.burn': ['使{target}灼烧{time}，每出手受{percent}%伤害', 'burns {target} for {time}, {percent}% a strike'],
  'status.soaked': ['使{target}湿透{time}', 'soaks {target} for {time}'],
  'status.tied': [
    '捆住{target}{time}，伤害和攻速-{percent}%',
    'ties {target} up for {time}: {percent}% weaker and slower',
  ],
  'status.scales': ['给{target}披上{percent}片鳞甲', 'gives {target} {percent} scales'],
  'status.winding': ['使{target}蓄力{time}', 'winds {target} up for {time}'],
  'status.cued': ['招呼{target}在{time}内跟着施法', 'cues {target} for {time}'],
};

/** For the handbook: the first line is the name, and the rest the meaning. */
export const STATUS_TERMS: Record<
  `term.status.${StatusId}` | 'term.stacking' | 'term.shield' | 'term.cleansing',
  Phrase
> = {
  'term.status.might': ['神力\n打出的伤害更高。', 'Might\nDeals more damage.'],
  'term.status.haste': ['加速\n出手更快。', 'Haste\nStrikes more often.'],
  'term.status.guard': ['守势\n受到的伤害更少。', 'Guard\nTakes less damage.'],
  'term.status.taunt': ['挑衅\n只打一个人的招式，都冲他来。', 'Taunt\nDraws every blow that is aimed at one target.'],
  'term.status.stun': ['眩晕\n不能出手，也不能放技能。', 'Stun\nCan neither strike nor cast.'],
  'term.status.weak': ['虚弱\n打出的伤害更低。', 'Weak\nDeals less damage.'],
  'term.status.exposed': ['破绽\n受到的伤害更多。', 'Exposed\nTakes more damage.'],
  'term.status.slow': ['迟缓\n出手更慢。', 'Slow\nStrikes less often.'],
  'term.status.blind': ['眼花\n出手可能打空。', 'Blind\nMay miss.'],
  'term.status.poison': [
    '中毒\n每出手一次就受一次伤，多少看下毒者的攻击。',
    "Poison\nIs hurt at each of its own strikes, by a share of the poisoner's attack.",
  ],
  'term.status.silence': ['封口\n不能放技能。', 'Silence\nCannot cast.'],
  'term.status.burn': [
    '灼烧\n和中毒一样，每出手一次受一次伤。冰怕它。',
    'Burn\nHurts at each strike, as poison does. Ice does not care for it.',
  ],
  'term.status.soaked': [
    '湿透\n本身无害，只是灭火，还招雷、结冰、冒蒸汽。',
    'Soaked\nHarmless in itself. It puts out fires, and invites thunder, frost and steam.',
  ],
  'term.status.tied': [
    '被捆\n出手又慢又没劲。绳子是实打实的，解除不掉。',
    'Tied\nStrikes slowly and feebly. It is real rope, and no cleanse undoes it.',
  ],
  'term.status.scales': [
    '鳞甲\n妖王的护身。每挨一下掉一片，不论轻重；破除不掉。',
    "Scales\nA boss's armour. Each hit takes one off, however light. They cannot be stripped.",
  ],
  'term.status.winding': [
    '蓄力\n妖王要放大招了。这时用技能眩晕或封口，就能打断它，还让它露出破绽。',
    'Wind-up\nA boss is about to do its worst. A skill that stuns or silences now cuts it short, and leaves it exposed.',
  ],
  'term.status.cued': [
    '接应\n他等的同伴刚施过法，他一就绪就跟上。',
    'Cue\nThe ally that he waits for has just cast, and he will follow as soon as he is ready.',
  ],
  'term.stacking': [
    '叠加\n不同的人给的同一种状态会相加；同一个人再给，只留强的那个。',
    'Stacking\nThe same status from different givers adds up. From one giver, only the stronger stays.',
  ],
  'term.shield': ['护盾\n先替生命挨打，只管这一场。', 'Shield\nTakes damage before HP does, for one fight.'],
  'term.cleansing': [
    '解除与破除\n解除是去掉不良状态；破除是去掉增益和护盾。',
    'Cleansing and stripping\nA cleanse ends harmful statuses. Stripping ends helpful ones, and any shield.',
  ],
};
