import { TALENT_PHRASES } from './talents';

export const LEADER_PHRASES = {
  ...TALENT_PHRASES,

  'leader.level': ['道行 {level}级', 'Level {level}'],
  'leader.levels': ['道行', "Wukong's level"],
  'leader.exp': ['经验 {share}', 'EXP {share}'],
  'leader.share': ['{part}/{whole}', '{part}/{whole}'],
  'leader.exp_done': ['圆满', 'Complete'],
  'leader.points': ['天赋点 {points}', 'Points: {points}'],
  'leader.recommended': ['一键领悟', 'Learn for me'],
  'leader.refund': ['免费重置', 'Free refund'],
  'leader.tree_tip': [
    '点图标看天赋。点数学不全所有天赋，总得挑一挑。',
    'Tap a talent to read it. There will never be points for them all.',
  ],

  'leader.growth.title': ['道行', 'Experience'],
  'leader.growth.gives': [
    '每级一点天赋。\n等级已给全队：{bonuses}。',
    'Each level gives a talent point.\nFor the whole party: {bonuses}.',
  ],
  'leader.growth.first': [
    '每升一级，得一点天赋，全队攻击和生命也涨。',
    'Each level gives a point, and everyone attack and HP.',
  ],
  'leader.growth.pace': [
    '此关再胜{wins}场升级。过了{par}级，每高一级，此关经验减半。',
    'Wins here to the next level: {wins}. Past level {par}, each level halves the EXP of this stage.',
  ],
  'leader.growth.outgrown': [
    '这里的妖怪已教不了他什么，往前走吧。',
    'The monsters here have nothing left to teach him. Move on.',
  ],
  'leader.growth.done': ['再没有什么可学的了，他早就这么说。', 'He has nothing left to learn, as he always said.'],

  'leader.focus.title': ['棍势', 'Focus'],
  'leader.focus.rule': [
    '命中{hits}次点亮全部{pips}颗棍势，下一棍便是重击，造成{percent}%伤害。棍势满值{full}，可带到下一场。',
    '{hits} hits light all {pips} pips ({full} focus), and his next strike is a heavy blow of {percent}% damage. Focus carries over between fights.',
  ],
  'leader.focus.motley': [
    '四件披挂各不成套，每棍有{percent}%把对手变成羊。没打赢过的妖王不吃这套。',
    'His armour clashes so badly that {percent}% of strikes turn a foe into a sheep. Unbeaten bosses are immune.',
  ],
  'leader.focus.rumour': [
    '听说四件披挂各出一套时，对手会看得不成人形。',
    'They say that armour from four different sets leaves a foe feeling sheepish.',
  ],

  'leader.gourd.title': ['葫芦', 'Gourd'],
  'leader.gourd.rule': [
    '还剩{left}/{full}口，每口回复{percent}%生命。换章、每{fights}场、再战难关时自动装满，土地庙也能添。',
    '{left} of {full} sips left, each healing {percent}%. It refills with each chapter, every {fights} fights, for each retry at a wall, and at the shrine.',
  ],
  'leader.gourd.none': [
    '还没带葫芦。给他挂上一个，受伤时就有得喝。',
    'He carries no gourd. Give him one, and he has something to drink when hurt.',
  ],
  'leader.gourd.slots': ['葫芦与酒', 'Gourd and drink'],
  'leader.gourd.when': ['生命剩多少时自己喝', 'At what HP he drinks by himself'],
  'leader.gourd.never': ['点了才喝', 'On a tap'],
  'leader.gourd.under': ['低于{percent}%', 'At {percent}%'],

  'leader.down.title': ['起身', 'Getting up'],
  'leader.down.rule': [
    '倒下后每点一下回复{percent}%生命，回满即起，妖怪可不停手。不管他，{time}后自己起来；全员倒下{wipe}算输。',
    'When he is down, each tap on him restores {percent}% HP, and he rises at full. Enemies keep hitting. Left alone he takes {time}, but a party all down for {wipe} has lost.',
  ],
  'leader.down.flogged': ['躺着已挨了{hits}下，皮似乎厚了些。', 'Hits taken lying down: {hits}. Good for the skin.'],

  'talent.standing': ['{branch} 第{rank}/{ranks}重', '{branch}, rank {rank} of {ranks}'],
  'talent.now': ['现在', 'Now'],
  'talent.next': ['下一重', 'Next'],
  'talent.needs': ['先把{talents}练到{rank}重', 'Needs rank {rank} of {talents}'],
  'talent.learn': ['领悟（{cost}点，现有{points}）', 'Learn. Points: {cost} of your {points}'],
  'talent.short': ['需要{cost}点，现有{points}点', 'Points needed: {cost}. You have {points}'],
  'talent.complete': ['已练满', 'Mastered'],

  'battle.heavy_blow': ['重击', 'Heavy blow'],
  'battle.sip': ['好酒', 'Glug'],
  'battle.sheep': ['咩', 'Baa'],
  'battle.level_up': ['升级', 'Level up'],
  'battle.revive': ['快点他，扶他起来！', 'Tap to get him up!'],
  'battle.revive.alone': ['{time}后自己起来', 'or wait {time}'],
  'battle.revive.wipe': ['{time}后落败', 'Defeat in {time}'],

  'toast.levelled': ['行者升到{level}级，有{points}点天赋可用', 'Wukong is level {level}. Talent points: {points}'],
  'toast.refunded': ['退回{points}点天赋', 'Talent points returned: {points}'],
  'toast.flogged': ['躺着挨了{hits}下，练出了{item}', '{hits} hits taken lying down have earned him {item}'],

  'refusal.no_such_talent': ['没有这门天赋', 'There is no such talent'],
  'refusal.talent_complete': ['这门天赋已练满', 'He has mastered that one'],
  'refusal.talent_locked': ['先学它前面的天赋', 'Learn the talents before it first'],
  'refusal.not_enough_points': ['天赋点不够，再升几级', 'Not enough talent points: each level brings one'],
  'refusal.nothing_to_refund': ['还没学过天赋', 'He has learned nothing yet'],
  'refusal.no_gourd': ['行者还没带葫芦', 'Wukong carries no gourd'],
  'refusal.gourd_empty': ['葫芦空了，换章或到土地庙再添', 'The gourd is dry until the next chapter, or the shrine'],
  'refusal.gourd_full': ['葫芦还是满的', 'The gourd is full already'],
  'refusal.not_thirsty': ['这会儿喝了也是白喝', 'A sip would be wasted just now'],
  'refusal.no_such_threshold': ['没有这一档', 'That is not one of the choices'],
  'refusal.leader_down': ['躺着没法喝，先扶他起来', 'He cannot drink lying down'],
  'refusal.leader_not_down': ['他已经起来了', 'He is up already'],
} as const;
