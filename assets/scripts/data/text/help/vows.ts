export const VOW_TERMS = {
  'term.vow': [
    '发愿\n给来世挑一条戒，轮回之后生效。带着戒通过指定的一关就是还愿：戒立刻解除，好处永远留下，这一世接着走。每个愿有三重，一世还一重。随时可以作罢，什么也不扣。',
    'Vows\nPick one for the next life, and it binds from the rebirth. Clear its stage under it, and it is kept: it lifts at once, its reward is yours for good, and the life goes on. Each has three tiers, one to a life. Giving up costs nothing.',
  ],
  'term.sitting_out': [
    '持戒与旁观\n戒管路上的仗，也管渡劫；不管心魔和今日试炼。戒不许的伙伴，轮回时由合规的换下；没人可换，就留在位子上旁观，不打人也不挨打。位子上的修炼和装备都还在。',
    "Sitting out\nA vow holds on the road and in breakthroughs, but not in rematches or the day's trial. At the rebirth, lawful companions replace those whom it bars. Anyone left over keeps his place and sits out: he neither strikes nor is struck. The place keeps its training and gear.",
  ],
  'term.habit': [
    '自动\n有四个愿还了之后，扫荡、日常、服丹和渡劫可以自己做，在线离线都一样。开关在发愿页的最下面，起初是关着的。',
    'Habits\nFour vows teach the party to sweep, do the round, take aids and break through by itself, whether you watch or not. The switches are at the foot of the Vows screen, and start off.',
  ],
} as const;
