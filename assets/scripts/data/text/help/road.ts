export const ROAD_TERMS = {
  'term.stage': [
    '章与关\n西行共{chapters}章，每章{stages}关。队伍自己打，打赢就往前走。',
    'Chapters and stages\nThe road is {chapters} chapters of {stages} stages. The party fights by itself, and moves on when it wins.',
  ],
  'term.fight': [
    '战斗\n每场满血开打，冷却接着上一场算。{limitMs}内打不完，或全员倒下{wipeMs}，就算输。',
    'A fight\nEach starts at full HP, and cooldowns carry over. It is lost after {limitMs}, or {wipeMs} after the last hero falls.',
  ],
  'term.boss': [
    '妖王\n每章最后一关，生命至少是小妖的两倍，还各有规则。找对了人，规则就不顶用；在“行程”里可以先看看。',
    'Bosses\nThe last stage of a chapter, with at least twice the HP, and a rule that the right heroes answer. The Road tab shows it beforehand.',
  ],
  'term.forecast': [
    '胜算与秒伤\n战场下的一条是先试打许多场得来的：胜算、取胜用时，和谁恐怕会倒下。多半能赢又不超过{beatableMs}是“可胜”。秒伤只算普通出手。',
    'Odds and DPS\nThe strip under the battle comes from many trial fights: the chance to win, the time of a win, and who is at risk of falling. A likely win within {beatableMs} is Beatable. DPS counts plain blows only.',
  ],
  'term.odds_shift': [
    '胜算变化\n装备、天赋和换人旁的“胜算 +12%”，说的是眼前的难关；没卡关就是本章妖王。胜算动不了时，改报伤害或用时。',
    'Change in the odds\n"Win +12%" beside an item, a talent or a swap is for the wall, or else for the boss of this chapter. Where the chance cannot move, it gives the change in damage or time.',
  ],
  'term.hint': [
    '今日锦囊\n每天一个，告诉你换哪一个人最管用。卡关时点战场下的告示就能拆。换谁都没用就不算用掉。',
    'The daily hint\nOne a day names the best single swap for the fight ahead. At a wall, tap the notice under the battle. If no swap helps, you keep it.',
  ],
  'term.wall': [
    '打输了\n什么也不丢。队伍回头刷怪，{retryMs}后或变强后自己再战。',
    'Losing\nIt costs nothing. The party farms the stage before, and tries again after {retryMs} or when it gets stronger.',
  ],
  'term.hold': [
    '前进与驻守\n前进是打赢就走；驻守是留在一关反复打。通过{routsFromStage}关后，重打{lastPlain}关以后的关，不到{fullPayMs}就赢，灵韵按用时折算。',
    'Auto and Hold\nAuto moves on after each win. Hold repeats one stage. Once stage {routsFromStage} is cleared, a stage past {lastPlain} won again in under {fullPayMs} pays only that share of its gold.',
  ],
  'term.lock': [
    '上锁的关\n有的关要先赢够场数，有的要过关的凭证。队伍会自己去打，只是慢些。',
    'Locked stages\nSome need so many wins, and some a pass. The party earns either by itself, in time.',
  ],
  'term.gold': [
    '灵韵与收益\n每秒得{base}，每通一关再加{perStage}。每人每{heroLevelStep}级+{heroPercent}%；在线每{onlineStepMs}+{onlinePercent}%，至多{onlineCapPercent}%。打赢另算。',
    'Gold and income\nEach second pays {base}, and {perStage} more for each stage cleared. Each {heroLevelStep} levels of a hero add {heroPercent}%, and each {onlineStepMs} online {onlinePercent}%, up to {onlineCapPercent}%. Wins pay on top.',
  ],
  'term.numbers': [
    '大数\n万、亿、万亿，再往上写成10的次方：2e16就是2后面跟16个0，e后面的数每大1，就是十倍。设置里可以一律改用这种写法。',
    'Large numbers\nK, M, B and T, then powers of ten: 2e16 is a 2 with 16 zeros, and each 1 more after the e is ten times as much. Settings can write them all that way.',
  ],
  'term.away': [
    '离线\n离开超过{afterMs}，收益按{incomePercent}%算，至多{incomeCapMs}；队伍照常战斗，至多{fightCapMs}。',
    'Time away\nAfter {afterMs}, income runs at {incomePercent}%, for up to {incomeCapMs}. The party fights on for up to {fightCapMs}.',
  ],
} as const;

export const HERO_TERMS = {
  'term.training': [
    '修炼\n花灵韵升级。每升一级：\n攻击+{attackPercent}%，生命+{hpPercent}%，法力+{skillPowerPercent}%。',
    'Training\nGold buys levels. Each adds {attackPercent}% attack, {hpPercent}% HP and {skillPowerPercent}% skill power.',
  ],
  'term.knee': [
    '平价等级\n境界以内的等级是平价。再往上照样能练，只是每级比前一级贵{pastKneePercent}%。渡劫、妖丹和丹药，都能让平价的等级更多。',
    'Cheap levels\nLevels are cheap up to a point that the realm sets: the knee. Past it, each costs {pastKneePercent}% more than the last. Breakthroughs, cores and pills move it up.',
  ],
  'term.share': [
    '自动修炼的份额\n它只花新得灵韵里分给它的那份，起初是{percent}%，可在修炼页改。原有的积蓄它不动；它攒着的，你也随时能花。',
    "Auto-train's share\nIt spends only its share of what you earn while it is on: {percent}%, until you change that under Train. It leaves your savings alone, and you may spend what it has put by.",
  ],
  'term.party': [
    '队伍与候补\n{partySize}人上阵，其余候补。等级、强化和装备属于位置，谁站上去归谁；只有葫芦跟着行者走。拖动头像即可换位。',
    'Party and bench\n{partySize} fight, and the rest wait. Level, enhancement and gear belong to the place, whoever stands in it; only the gourd goes with Wukong. Drag a face to move a hero.',
  ],
  'term.teams': [
    '阵容\n记下站位、策略和装备，一点就换回来。一键出售不会卖掉阵容要用的装备。',
    'Saved teams\nEach holds places, strategies and gear, and one tap brings them back. Selling spare gear never takes what a team needs.',
  ],
  'term.two_parties': [
    '两队渡劫\n从炼虚起，渡劫要连胜两场。行者两场都上，同伴各上一场；人手不够时才可以连打。',
    'Two parties\nFrom the Void realm, a breakthrough is two fights, and both must be won. Wukong fights both. A companion fights one, unless there are too few.',
  ],
  'term.rarity': [
    '稀有度\n普通、稀有、史诗、传说。越稀有，技能冷却越短。',
    'Rarity\nCommon, Rare, Epic and Legend. The rarer the hero, the shorter the cooldown.',
  ],
  'term.stars': [
    '星级\n招到重复的伙伴会升星，至多{most}星。每星攻击+{attack}%，生命+{hp}%。',
    'Stars\nRepeats of a hero earn up to {most} stars. Each adds {attack}% attack and {hp}% HP.',
  ],
  'term.recruit': [
    '招贤与保底\n每次花一枚招贤令。{epic}次内必有史诗或更好的，{legend}次内必有传说。',
    'Recruiting\nA draw takes a token. An Epic or better is sure within {epic} draws, and a Legend within {legend}.',
  ],
} as const;
