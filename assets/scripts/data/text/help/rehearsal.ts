export const REHEARSAL_TERMS = {
  'term.rehearsal': [
    '演武\n把一场仗真打上许多遍，数一数赢了几场。什么也不花，什么也不改；真打的时候，运气另算。',
    'Rehearsal\nIt fights the battle many times over, and counts the wins. It costs nothing and changes nothing. The real fight has luck of its own.',
  ],
  'term.chart': [
    '看图\n红线是敌人的生命，落到底就赢了；十场里有八场不出那片浅红。绿线是队伍的生命。头像标着谁常在何时倒下。',
    "The chart\nThe red line is the foe's HP: at the floor, you have won. Eight trials in ten stay in the pale band. The green line is the party's HP. A portrait marks when that hero tends to fall.",
  ],
  'term.tryout': [
    '试阵\n点一位伙伴，每种换法旁都写着胜算的变化；胜算不变，就比敌人的余血，再比用时。点“上阵”才算数。',
    "Trying a party\nTap a hero. Each choice shows its change to the chance; failing that, to the foe's HP left, or to the time. Nothing counts until you tap Field.",
  ],
  'term.rematch': [
    '心魔\n打赢过的妖王各有{tiers}重心魔，{fights}局{wins}胜算破一重，输了可再试。第{borrowsFromTier}重起，它多借一条规矩。每破{tiersPerPercent}重，扫荡所得多1%，丹炉也快1%，轮回不丢。',
    'Rematches\nEach beaten boss has {tiers} tiers. One takes {wins} wins of {fights} fights, and tries are free. From tier {borrowsFromTier} the boss borrows one more rule. Each {tiersPerPercent} tiers add 1% to what sweeps pay and to the pace of the furnace, in every life.',
  ],
  'term.build': [
    '心魔比什么\n等级由妖王定，人人一样。算数的是人选、站位、策略、星级、天赋和装备的特效；攻击和生命的加成、装备的数值、香火和福报都不算。行者每多一点天赋，心魔也强一点：记得把点花掉。',
    "What counts in a rematch\nThe boss sets everyone's level. Heroes, places, strategies, stars, talents and the effects of gear count. Bonuses to attack and HP, the stats of gear, incense and boons do not. The boss grows with Wukong's talent points, so spend them.",
  ],
} as const;
