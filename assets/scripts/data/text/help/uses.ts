/** Where the items of the story, the wilds and the base come from, and what they are for. */
export const USE_PHRASES = {
  'source.story_shop': ['伏魔各镇的店', "the story's shops"],
  'source.story_chest': ['伏魔的宝箱', 'chests in the story'],
  'source.gathering': ['山野采集', 'gathering in the wilds'],
  'source.land_boss': ['山野的霸主', 'the bosses of the wilds'],
  'source.hand': ['徒手制作', 'crafting by hand'],
  'source.craft': ['在{building}制作', 'crafting at the {building}'],
  'source.job': ['灵兽在{building}干活', 'a beast at the {building}'],

  'use.remedy': ['伏魔时用。{effect}', 'For story battles.\n{effect}'],
  'use.quest': ['伏魔的任务“{quest}”要用。', 'Wanted for the quest {quest}.'],
  'use.food': [
    '在山野吃：饱腹+{fills}，回复{healPercent}%生命。',
    'Eat it in the wilds: belly +{fills}, and {healPercent}% HP.',
  ],
  'use.orb': ['向野兽投出，收服机会×{times}。', 'Thrown at a beast: capture chance ×{times}.'],
  'use.weapon': [
    '山野兵器：攻击{attack}，每{time}一下，打得到{reachTiles}格。',
    'A weapon for the wilds: attack {attack}, every {time}, reach {reachTiles}.',
  ],
  'use.sweeps': ['{weapon}范围内的对手都会挨打。', '{weapon} It hits every foe in reach.'],
  'use.tool': ['带着就会自己用上：{yields}。', 'Your best tool is used by itself. This one takes {yields}.'],
  'use.yield': ['{swings}下得{count}份{item}', '{count} {item} in {swings} swings'],
  'use.base': ['在洞府用于：{names}。', 'Used at the base for: {names}.'],
  'use.base_more': ['在洞府用于：{names}，另有{more}种。', 'Used at the base for: {names}, and {more} more.'],
  'use.feed': ['干活的灵兽吃这个。', 'Working beasts eat it.'],
  'use.pill': [
    '在“境界”里服用：每服一次，平价修炼多1级。',
    'Take pills under Realm: each time, one more level is cheap.',
  ],
  'use.refine': [
    '在“境界”里炼化：每炼一次，平价修炼多1级。',
    'Refine cores under Realm: each time, one more level is cheap.',
  ],
} as const;
