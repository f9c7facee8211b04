export const REBIRTH_TERMS = {
  'term.rebirth': [
    '轮回\n关卡、灵韵和法宝从头再来，修炼保留到平价上限的{keptPercent}%。境界、伙伴、装备、天赋、伏魔和洞府都留着。刚突破后轮回最省。',
    'Rebirth\nThe stage, gold and relics start again, and training falls to {keptPercent}% of the knee. The realm, heroes, gear, talents, story and base all stay. It costs least just after a breakthrough.',
  ],
  'term.merit': [
    '功德与福报\n{freeStages}关以后的路上有功德，越往后越多。每次轮回，从这一世走过的路上取走剩下的{sharePercent}%。功德换福报，永久有效。',
    'Merit and boons\nThe road past stage {freeStages} holds merit, and more the further it goes. A rebirth takes {sharePercent}% of what is left on the road that this life has walked. It buys boons, which last.',
  ],
  'term.climb': [
    '望风而逃\n前世走过、如今一下就能打赢的关，不用再打：灵韵和经验照给，没有掉落。',
    'The quick climb\nA stage that an earlier life cleared, and that one blow would now win, is skipped. It pays its gold and EXP, and drops nothing.',
  ],
} as const;
