export const RELIC_TERMS = {
  'term.relics': [
    '法宝\n每一世每到一方，都有三件法宝供你挑一件，轮回时还回去。不挑也照样赶路，它们会等着。带满之后，只能以旧换新。心魔不认法宝。',
    'Relics\nIn each region of a life, you pick one of three, and keep it until rebirth. Offers wait, and the road goes on. Once you can hold no more, an offer is a trade. Rematches leave relics out.',
  ],
  'term.relic_cards': [
    '挑法宝\n胜算是对下一个妖王演武出来的，等级取胜负难料的那一级。推荐只数它合几个妖王、几位伙伴，未必最好。按时发动的法宝由行者拿着，他倒下就停。',
    'Picking a relic\nIts odds are rehearsed against the next new boss, at the level where that fight is in doubt. The suggestion only counts the bosses or heroes that it suits, and can be wrong. Wukong works the timed ones, so they stop while he is down.',
  ],
} as const;
