export const LEADER_TERMS = {
  'term.level': [
    '道行与经验\n打赢得经验，太容易的关给得少。每级全队攻击+{attack}%，生命+{hp}%，另得一点天赋，至多{most}级。',
    'Levels and EXP\nWins pay EXP, and outgrown stages pay little. Each level, up to {most}, gives a talent point, and the whole party {attack}% attack and {hp}% HP.',
  ],
  'term.talents': [
    '天赋\n分三支，点数不够全学。重来不花钱，放心试。',
    'Talents\nThree branches, and too few points for all of them. Refunds are free, so try things.',
  ],
  'term.focus': [
    '棍势与重击\n每打中一下得{pointsPerHit}点，{pointsPerPip}点亮一格。{pips}格全亮，下一棍就是{heavyBlowPercent}%伤害的重击。',
    'Focus\nEach blow that lands adds {pointsPerHit}, and {pointsPerPip} light a pip. With all {pips} lit, his next is a heavy blow of {heavyBlowPercent}% damage.',
  ],
  'term.gourd': [
    '葫芦\n点一下喝一口，也可以让他自己喝。换章、再战、每{refillFights}场，或在土地庙，都会装满。',
    'The gourd\nTap for a sip, or let him judge. It refills with each chapter, each retry and each {refillFights} fights, and at a shrine.',
  ],
  'term.soak': [
    '酒与泡酒物\n酒决定每口回复多少；泡酒物另添妙用，能泡几样看葫芦。',
    'Drinks and soaks\nThe drink sets what a sip heals. Soaks add to it, as many as the gourd has room for.',
  ],
  'term.down': [
    '倒地\n点他一下回复{tapPercent}%，满了就起来。不管他，{risesAfterMs}后也会自己起来。',
    'Down\nEach tap restores {tapPercent}% of his HP, and he rises at full. Left alone, he gets up after {risesAfterMs}.',
  ],
} as const;

export const BAG_TERMS = {
  'term.gear': [
    '装备\n每人一件兵器、四件护具。行囊没有上限，也不会自己丢东西。',
    'Gear\nEach hero wears a weapon and four pieces of armour. The bag has no limit, and throws nothing away.',
  ],
  'term.gear_power': [
    '装备战力\n把一身装备折成一个数，不算技能和对手。“一键穿戴”看的就是它。',
    'Gear power\nOne number for an outfit: an estimate, which ignores skills and enemies. Wearing the best goes by it.',
  ],
  'term.set': [
    '套装\n每地一套。同一个人穿够件数，才有加成。',
    'Sets\nEach region drops one. Its bonuses need the pieces to be on one hero.',
  ],
  'term.unique': [
    '独门妙用\n写在装备上，到了时候自己发动，不随强化增长。',
    'Unique effects\nEach goes off by itself, when its item says. Enhancing does not change it.',
  ],
  'term.enhancing': [
    '强化\n花灵韵和淬火石，强化的是部位：每级让穿在那里的装备属性+{statPercent}%，至多+{mostLevels}。换装、换人都还在。',
    'Enhancing\nFor gold and forge stones, each level of a slot adds {statPercent}% to the stats of whatever is worn there, up to +{mostLevels}. It stays when gear or heroes change.',
  ],
  'term.forge': [
    '锻造\n用掉落的材料照图样打造。每到一地，多一批图样。',
    'The forge\nTurns dropped materials into gear. Each region brings more recipes.',
  ],
  'term.selling': [
    '贩卖品与上锁\n贩卖品只能卖钱。上了锁的东西卖不掉，照样能用。',
    'Valuables and locks\nValuables are only for selling. What is locked cannot be sold, but can still be used.',
  ],
  'term.tonic': [
    '补品\n吃下后全队受益若干场。多吃只会更久，不会更强。',
    'Tonics\nOne helps the party for so many fights. More of the same lasts longer, and is no stronger.',
  ],
} as const;

export const INN_TERMS = {
  'term.realm': [
    '境界与渡劫\n渡劫是一场战斗，随时可试，输了无损。赢了升境界，修炼就又便宜了。',
    'Realms and breakthroughs\nA breakthrough is a fight, free to try at any time. A win raises the realm, and levels are cheap again.',
  ],
  'term.aids': [
    '炼化与服丹\n每炼化一次妖丹或服一次丹药，平价修炼多1级，下一次要的更多。渡劫之后从头算。哪里的妖丹都一样，渡劫也用不着它们。',
    'Refining, and pills\nEach refining of cores, or dose of pills, makes one more level cheap, and the next takes more. A breakthrough starts the prices again, and needs neither. Any core will do.',
  ],
  'term.core': [
    '妖丹\n首胜妖王得{first}颗，扫荡妖王每枚令牌得{swept}颗，洞府的丹炉也能炼。反复打不会掉。',
    'Cores\nA boss gives {first} when first beaten, and {swept} for each ticket swept. The base makes them too. Farming gives none.',
  ],
  'term.sweep': [
    '扫荡与令牌\n一枚令牌立刻领{winsPerTicket}场的赏。每{ticketMs}回一枚，至多攒{mostTickets}枚。',
    'Sweeps and tickets\nA ticket pays {winsPerTicket} wins at once. One comes every {ticketMs}, up to {mostTickets}.',
  ],
  'term.incense': [
    '上香\n每次全员攻击+{attack}%，生命+{hp}%，香与香相加。轮回之后还在。',
    'Incense\nEach stick gives everyone {attack}% attack and {hp}% HP, added to the sticks before it. It outlasts a rebirth.',
  ],
  'term.round': [
    '一键日常\n签到，用全部令牌扫荡最强的妖王，收取洞府，炼化妖丹，再领功课和功绩的赏。想扫别的关，先去“扫荡”。',
    'The round\nOne button signs in, spends every ticket on your best boss, collects at the base, refines cores, and claims tasks and feats. To sweep another stage, go to Sweep first.',
  ],
  'term.daily': [
    '签到与功课\n签到提高当天的收益，另有一份赏。少签一天，不用从头再来。',
    "Sign-in and tasks\nSigning in raises the day's income, and pays a prize. A missed day breaks no streak.",
  ],
  'term.shrine': [
    '土地庙\n卖丹药、招贤令和当地的货，价钱随你走得多远而变。',
    'Shrines\nThey sell pills, tokens and local goods. The staples cost more as you go further.',
  ],
} as const;

export const KEY_TERMS = {
  'term.key_tabs': ['1 到 8\n从左到右，打开下面的各页。', '1 to 8\nOpen the tabs, from left to right.'],
  'term.key_act': [
    '回车或空格\n按下弹窗的主按钮，比如领赏；在修炼页是全员修炼。伏魔时是说话和往下读。',
    "Enter or Space\nAny popup's main action, such as Collect; on the Train tab, Train all. In the story, talk or read on.",
  ],
  'term.key_back': ['Esc\n关掉最上面的一页，或回到西行。', 'Escape\nCloses the top popup, or goes back to the road.'],
  'term.key_walk': ['WASD 或方向键\n在地图上走。', 'WASD or the arrows\nWalk, on any map.'],
  'term.key_wheel': ['鼠标\n转动中间的轮子，上下翻动列表。', 'The mouse wheel\nScrolls the list under the pointer.'],
} as const;
