import { talks } from './line';

export const RIVER_PALACE = talks({
  catfish_stop: [
    ['catfish', '今年的孩子？怎么这么多毛？', "This year's child? Why is it so hairy?"],
    ['wukong', '念书念的。', 'Too much studying.'],
    [
      'catfish',
      '后头那个呢？少说三百斤。……来人，这是冒名顶替！',
      'And the one behind must weigh three hundred pounds. ...Guards! These are not the candidates!',
    ],
  ],
  catfish_won: [
    ['catfish', '进去吧。鞋底蹭干净，里头全是纸。', 'Go in, then. Wipe your feet. It is all paper in there.'],
  ],
  gator_stop: [
    [
      'gator',
      '我舅舅是西海龙王。我来这儿是历练的，主管冰雹。',
      'My uncle is Dragon King of the Western Sea. I am here for the work experience. I do hail.',
    ],
    ['sha', '有人求过冰雹吗？', 'Has anyone ever prayed for hail?'],
    ['gator', '三十年，一个也没有！今天总算能用上了！', "Not once in thirty years! But now you've come!"],
  ],
  gator_won: [['gator', '别告诉我舅舅。他以为我在管一个部门。', "Don't tell my uncle. He thinks I run a department."]],
  perch_stop: [
    [
      'perch',
      '冻河的主意是我出的。要孩子的主意也是我出的。大王心软，总得有人替他心硬。',
      'Freezing the river was my idea. So were the children. The King has a soft heart, and somebody has to be the rest of him.',
    ],
    ['wukong', '请个教书先生，不就完了？', 'You could have hired a tutor.'],
    [
      'perch',
      '他要是自己识了字，还要我这个军师做什么？',
      'And if he learned to read for himself, what would he want with an adviser?',
    ],
  ],
  perch_won: [
    [
      'perch',
      '我告诉他，那些孩子都是自愿来的，家里高兴得很。你们去说破吧。我可不敢看他的脸。',
      "I told him that the children volunteered, and their families were delighted. You tell him. I don't care to see his face.",
    ],
  ],
  king_stop: [
    [
      'king',
      '我在菩萨的池子里听了三百年。那么多人在求，她只有一千只手。',
      "For three hundred years I listened from Guanyin's pond. So many people asking, and she has only a thousand hands.",
    ],
    [
      'king',
      '后来信掉在我头上。三十年，我没误过一场雨。你凭什么来打我？',
      'Then the letters fell on my head. In thirty years I have not missed one shower. What have you to hit me for?',
    ],
    [
      'wukong',
      '三十个孩子的爹娘，年年在河边烧信，求你还人。没人念给你听吧？',
      "Thirty children's parents burn letters on that bank every year, asking for them back. Did nobody read you those?",
    ],
    [
      'king',
      '……你胡说。他们是自愿的。我是灵感大王，我是好的！我是好的！',
      "...That's a lie. They volunteered. I am the King Who Answers. I am good! I am GOOD!",
    ],
  ],
  king_won: [
    ['king', '那些信，真的有？', 'Were there really such letters?'],
    ['sha', '鱼婆的床底下，四百封。每封只有一个名字。', "Four hundred, under the Perch's bed. Each is just a name."],
    [
      'king',
      '我只想让每个人都如愿。……让孩子们回家吧。把我放回小一点的水里。',
      'I only wanted everyone to have what they asked for. ...Send the children home. And put me back in some smaller water.',
    ],
  ],
  otter_chat: [
    [
      'otter',
      '我是送雨的，不打架。给你们指条路：发光的圈子，踩上去就到别处。别问原理，我也晕。',
      "I only deliver the rain, I don't fight. A tip: step on a glowing ring and you are somewhere else. Don't ask. It makes me sick too.",
    ],
  ],
  sluice_wheel: [
    [
      'narrator',
      '闸轮上标着：小雨、中雨、大雨、开门。八戒挨个试了一遍。陈家庄那天的天气很热闹。',
      'The wheel is marked Drizzle, Shower, Downpour and Door. Bajie tries them in order. It is an eventful day in Chen Village.',
    ],
  ],
  palace_gate: [['sha', '这是水闸。附近该有个闸轮。', 'A sluice gate. There will be a wheel for it somewhere.']],
  weather_board: [
    [
      'narrator',
      '排期表：初七，张家要雨，李家要晴，沿地界一半一半。初八，休。初九，马家，晴。',
      'The rota. Seventh: rain for the Zhangs, sun for the Lis, mind the fence. Eighth: closed. Ninth: the Mas, sun.',
    ],
  ],
});
