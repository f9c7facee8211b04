/** The overlords and the rare beasts. */
export const RUMOUR_PHRASES = {
  'beast.harvest_emperor.name': ['丰收大帝', 'Harvest Emperor'],
  'beast.granny_in_bloom.name': ['开花姥姥', 'Granny in Bloom'],
  'beast.lord_steel.name': ['百炼君', 'Lord Steel'],
  'beast.old_everfrost.name': ['万冻翁', 'Old Everfrost'],

  'overlord.feast': [
    '打到一半要开饭，每秒回{feastPercent}%的血。\n留着绝招，等他端碗时打断。',
    'He stops to eat, and mends {feastPercent}% a second.\nKeep a Skill to spoil the meal.',
  ],
  'overlord.seasons': [
    '每管血换一次属性：木、火、金、水。克不住她的，伤害只剩{outOfSeasonPercent}%：点头像换灵兽。',
    'She turns wood, fire, metal, water. Swap to\na beast that overcomes her, or deal {outOfSeasonPercent}%.',
  ],
  'overlord.temper': [
    '同一只灵兽每打一下，下一下就轻{temperPercent}%。\n点头像换一只，就从头算。',
    'Each blow in a row from one beast deals {temperPercent}% less. Tap another beast to start afresh.',
  ],
  'overlord.cold': [
    '寒气每秒耗{coldBelly}点饱腹，多带吃的。\n白茫茫一起，只有他身边安全。',
    'His cold takes {coldBelly} belly a second: bring food. In a whiteout, only beside him is safe.',
  ],
  'overlord.no_fighter': ['只有“善战”的灵兽伤得了它', 'Only a fighter beast can hurt it'],
  'overlord.tell.waiting': ['剩{count}管。绝招留到他开饭', 'Bars: {count}. Keep your Skill for his meal'],
  'overlord.tell.feast': ['他在吃饭回血！快放绝招', 'He is eating! Use your Skill now'],
  'overlord.tell.seasons': [
    '剩{count}管。属{element}，伤害{percent}%',
    'Bars: {count}. She is {element}: you deal {percent}%',
  ],
  'overlord.tell.temper': ['剩{count}管。伤害{percent}%，换兽重算', 'Bars: {count}. Dealing {percent}%: swap beasts'],
  'overlord.tell.cold': ['剩{count}管。寒气耗饱腹，记得吃', 'Bars: {count}. The cold starves you: eat'],
  'overlord.tell.whiteout': ['白茫茫！快贴到他身边', 'Whiteout! Get right beside him'],
  'overlord.ranked': ['{name} {rank}阶', '{name}, rank {rank}'],
  'overlord.spoilt': ['饭洒了！', 'Meal spoilt!'],

  'haunt.brocade_pheasant.name': ['五彩的羽毛', 'Bright feathers'],
  'haunt.brocade_pheasant.hint': [
    '营地东北的桃树下有五彩的羽毛。\n它起得早，爱吃灵粟。',
    'Feathers under a peach tree, north-east of the camp. It rises early, and is fond of millet.',
  ],
  'haunt.dream_tapir.name': ['啃过的枕头', 'A nibbled pillow'],
  'haunt.dream_tapir.hint': [
    '湖心岛的小庙里丢了好些梦。\n夜里去那儿装睡，别动。',
    'Dreams go missing at the island shrine. Go there at night, and pretend to sleep.',
  ],
  'haunt.fire_rat.name': ['烧焦的脚印', 'Scorched prints'],
  'haunt.fire_rat.hint': [
    '火山口的枯树下有烧焦的脚印。\n它嫌岩浆不够辣。',
    'Scorched prints by a dead tree in the crater. It finds lava bland, and longs for peppers.',
  ],
  'haunt.ice_silkworm.name': ['结霜的丝', 'Frosted silk'],
  'haunt.ice_silkworm.hint': [
    '山顶小庙挂着结霜的丝。\n夜里供上雪莲，再耐心等。',
    "Frosted silk hangs on the summit's shrine. Offer snow lotus by night, and be patient.",
  ],
  'haunt.appears': ['出来了！', 'There it is!'],

  'rumours.title': ['传闻', 'Rumours'],
  'rumours.note': [
    '大霸主每秒回血，只怕“善战”的灵兽：\n别的灵兽和你自己，伤害都只剩{glancingPercent}%。',
    'An overlord mends, and fears only fighter beasts. Other blows, yours too, deal {glancingPercent}%.',
  ],
  'rumours.comes': ['通关{stage}后出现', 'Comes after {stage}'],
  'rumours.after': ['先打败{beast}', 'First beat {beast}'],
  'rumours.overlord': ['宜带三只{level}级的善战灵兽\n掉落{items}', 'For 3 fighters of Lv {level}\n{items}'],
  'rumours.rare': ['珍兽，还没收服', 'A rare beast, not yet caught'],
  'rumours.rare.caught': ['已收入图鉴，还能再引', 'In the codex. It can be lured again'],
  'rumours.bundle': ['不会丢，也不会坏', 'It keeps for as long as it takes'],
  'rumours.go': ['缩地', 'Go there'],
  'rumours.home': ['{land}来了大霸主和珍兽，出游看看', '{land} has an overlord'],
  'rumours.toast': ['{land}出了新鲜事。看地图上的“传闻”', 'Something new in {land}. See Rumours, on the Map'],
} as const;
