import type { BOTTOMLESS_CAVE } from '../../regions/bottomlessCave';
import type { RegionTextKey } from '../../regions/region';
import type { Phrase } from '../phrase';

export const BOTTOMLESS_CAVE_PHRASES: Record<RegionTextKey<typeof BOTTOMLESS_CAVE>, Phrase> = {
  'level.goose_cage_street.name': ['第六十四难 鹅笼街', '64. Goose Cage Street'],
  'level.goose_cage_street.blurb': ['家家门口有鹅笼，里面都不是鹅。', 'A cage at every door, and no goose in it.'],
  'level.willow_slope_manor.name': ['第六十五难 清华庄', '65. Willow Slope Manor'],
  'level.willow_slope_manor.blurb': ['左转三圈，右转三圈，再叫门。', 'Three turns left, three right, then knock.'],
  'level.sea_quelling_temple.name': ['第六十六难 镇海寺', '66. Sea-Calming Temple'],
  'level.sea_quelling_temple.blurb': ['每天早课，都少两个和尚。', 'Two monks fewer at every breakfast.'],
  'level.bottomless_shaft.name': ['第六十七难 无底洞', '67. Bottomless Cave'],
  'level.bottomless_shaft.blurb': ['下去很快，就是总也不到。', 'A quick way down, but you never arrive.'],
  'level.lawsbane_kingdom.name': ['第六十八难 灭法国', '68. Lawsbane Kingdom'],
  'level.lawsbane_kingdom.blurb': ['进城请戴帽，睡觉请进柜。', 'Keep your hat on. Sleep in the wardrobe.'],
  'level.hidden_mist_mountain.name': ['第六十九难 隐雾山', '69. Hidden Mist Peak'],
  'level.hidden_mist_mountain.blurb': ['八戒以为那是蒸馒头的热气。', 'Bajie took it for steam from the buns.'],
  'level.phoenix_county.name': ['第七十难 凤仙郡', '70. Phoenix County'],
  'level.phoenix_county.blurb': ['打翻一张供桌，天晴了三年。', 'One upset table, three years of sunshine.'],
  'level.tiger_mouth_cave.name': ['第七十一难 虎口洞', '71. Tiger Mouth Cave'],
  'level.tiger_mouth_cave.blurb': ['豹头山，虎口洞，住的是狮子。', 'On Leopard Hill. The tenant is a lion.'],
  'level.bamboo_joint_mountain.name': ['第七十二难 竹节山', '72. Bamboo Joint Peak'],
  'level.bamboo_joint_mountain.blurb': ['打了小的，来了老的。', 'Somebody has told Grandpa.'],

  'enemy.goose_bailiff.name': ['鹅差役', 'Goose Bailiff'],
  'enemy.goose_bailiff.blurb': ['笼子本来是装他的，如今归他管。', 'Grew up in a cage. Now he is in charge of them.'],
  'enemy.mouse_maid.name': ['鼠丫鬟', 'Mouse Maid'],
  'enemy.mouse_maid.blurb': ['喜酒备了九回，新郎一回没留住。', 'Has catered nine weddings. No groom has stayed.'],
  'enemy.shaft_bat.name': ['探底蝠', 'Shaft Bat'],
  'enemy.shaft_bat.blurb': ['奉命去量洞有多深，绳子又不够了。', 'Sent to measure the cave. Needs more string.'],
  'enemy.lion_grandson.name': ['小狮孙', 'Lion Cub'],
  'enemy.lion_grandson.blurb': ['打不过就喊爷爷，爷爷真的会来。', 'Threatens to tell Grandpa. Grandpa does come.'],

  'enemy.bhikkhu_fox_queen.name': ['比丘美后', 'Fox Queen'],
  'enemy.bhikkhu_fox_queen.blurb': [
    '回眸一笑，满朝文武都忘了词。',
    'One smile, and the whole court forgets its lines.',
  ],
  'enemy.white_deer_elder.name': ['白鹿国丈', 'Elder Whitedeer'],
  'enemy.white_deer_elder.blurb': ['什么病都是一个方子：要别人的心。', "One cure for all ills: somebody else's heart."],
  'enemy.fallen_bell.name': ['破钟精', 'Fallen Bell'],
  'enemy.fallen_bell.blurb': ['三百年没人撞，一撞就停不下来。', 'Not struck for three centuries. Strikes back.'],
  'enemy.gold_nose_mouse.name': ['地涌夫人', 'Lady Goldnose'],
  'enemy.gold_nose_mouse.blurb': ['你打中的那个，多半是她的绣花鞋。', 'What you just hit was probably her slipper.'],
  'enemy.monk_counting_king.name': ['灭法国王', 'King Lawsbane'],
  'enemy.monk_counting_king.blurb': [
    '发愿杀一万个和尚，正好还差四个。',
    'Vowed to kill ten thousand monks. Needs four more.',
  ],
  'enemy.hidden_mist_leopard.name': ['南山大王', 'Mist Leopard'],
  'enemy.hidden_mist_leopard.blurb': ['雾是自己喷的，计是手下想的。', 'Breathes his own fog. Borrows his ideas.'],
  'enemy.rice_mountain_hen.name': ['啄米鸡', 'Rice-Heap Hen'],
  'enemy.rice_mountain_hen.blurb': [
    '米山啄完才下雨。她吃得很斯文。',
    'No rain until she finishes. She is a dainty eater.',
  ],
  'enemy.rake_feast_lion.name': ['黄狮精', 'Yellow Lion'],
  'enemy.rake_feast_lion.blurb': [
    '兵器是偷的，办酒的猪羊倒付了钱。',
    'Stole the rake, but paid for the party in full.',
  ],
  'enemy.nine_headed_lion.name': ['九灵元圣', 'Grandpa Lion'],
  'enemy.nine_headed_lion.blurb': [
    '九张嘴，一口一个，还剩几张骂人。',
    'Nine mouths: one for each of you, some to scold.',
  ],
};
