export const BEAST_TERMS = {
  'term.traits': [
    '天性\n每只灵兽生来有两样，终身不改，只有好处。有的在洞府管用，有的在山野，多数在路上遇到妖王时。',
    'Traits\nEach beast is born with two, for life, and none does it harm. Some count at the base, some in the wilds, and most on the road, against a boss.',
  ],
  'term.road_beast': [
    '随行灵兽\n在队伍页或演武里挑一只。开战{firstMs}后施法，此后每{everyMs}一次，伤害按全队的每秒伤害算，与它的等级无关。它不挨打，不触发任何被动，也不耽误干活。',
    "The road beast\nPick one under Party, or in a rehearsal. It casts {firstMs} into a fight and every {everyMs} after, for shares of the party's DPS, whatever its level. It is never hit, sets off no passive, and keeps its job.",
  ],
  'term.beast_at_home': [
    '它不去的地方\n渡劫和心魔它都去。今日试炼不带它；限人数或禁技能的愿，也不带。',
    "Where it does not go\nIt goes to breakthroughs and rematches. It stays home from the day's trial, and under a vow that counts companions or forbids skills.",
  ],
  'term.breeding': [
    '育种\n任意两只都能在兽舍配对，{broodMs}后得一只幼崽，离开时也照算。最好的兽舍有几级，就有几个窝。兽栏满了，幼崽就在窝里等着。',
    'Breeding\nAny two can pair at a Hut, and raise one young in {broodMs}, while you are away too. There is a nest for each level of your best Hut. If the box is full, the young one waits.',
  ],
  'term.inheritance': [
    '遗传\n幼崽随父母之一，并从两位各得一样天性。两样相同，或正好能合成，就只算一样，空位由任意一样野生天性补上。有两对灵兽，有{hybridPercent}%的机会生出新种，图鉴里有线索。',
    'Inheritance\nA young one takes after either parent, and has one trait from each. Two alike count as one, and so do the makings of a bred trait: any wild trait fills the gap. Two pairs raise a new species {hybridPercent}% of the time, and the codex has hints.',
  ],
} as const;
