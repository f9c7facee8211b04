import { talks } from './line';

export const BELL_CAVE = talks({
  onto_the_slope: [
    [
      'narrator',
      '麒麟山上的风从来不停。黄沙像河一样流，黑石头是岸。',
      'On Unicorn Hill the wind never drops. The yellow sand runs like a river, between banks of black ash.',
    ],
    [
      'sha',
      '一踩上沙子，就会被吹着走，直到撞上东西或者上了岸。炉子的火也跟着风倒。',
      "Step on sand, and we go with the wind until we hit something or reach firm ground. The furnaces' flames lean with it too.",
    ],
    [
      'wukong',
      '那几口铃是管风的，敲一下转个向。呆子，你分量重，你先上。',
      "And those bells turn it, a quarter at a ring. You're the heaviest, Idiot. You first.",
    ],
  ],
  into_the_belfry: [
    [
      'narrator',
      '洞里的风比外面还大。所有的东西都拴着绳，每根绳上都有一张娘娘写的标签。',
      "It is windier inside than out. Everything is tied down, and every string has a label in the Queen's hand.",
    ],
    ['bajie', '三年了，到底是谁抓了谁？', 'Remind me who kidnapped whom.'],
  ],
  slope_notice: [
    [
      'narrator',
      '告示：“本山承接各类心愿，凭信办理。办完概不退换。”后一句划掉了，改成：“求退。”',
      'A notice: "Wishes carried out, on written request. No returns." The last two words are struck out, and replaced with "Returns welcome."',
    ],
  ],
  nine_belfry: [
    [
      'nine',
      '先去见娘娘，就在西边那间。她叫我擦了脚才准站在这儿。',
      'See the Queen first, in the west room. She made me wipe my feet.',
    ],
  ],
  herald_stop: [
    [
      'herald',
      '当，当。下战书。……不下了。下了也没人想收。',
      "Bong, bong. Declaration of war. ...No, I shan't. Nobody wants it.",
    ],
    ['wukong', '你就是有来有去？怎么坐在这儿？', "You're Come-and-Go? You don't seem to be doing either."],
    [
      'herald',
      '我以为我有个朋友。后来收到一封信。来吧，打吧，我正想挨顿打。',
      'I thought I had a friend, and then I got a letter. Come on, then. I could do with being hit.',
    ],
  ],
  herald_won: [
    [
      'herald',
      '好了，舒服点了。我该往哪儿去呢？山上不想回，山下不想见我。',
      "Thank you, that's a bit better. Where do I go now? I don't want to go up, and I'm not wanted down.",
    ],
  ],
  herald_spare: [
    ['wukong', '下山去。有盘棋该你走了。', "Go down. It's your move."],
    [
      'herald',
      '他还摆着？他说我烦。……烦，还摆着？我去问问。当面问。',
      'He\'s kept the board? But he said "Him again". ...And kept the board? I\'ll ask him. To his face.',
    ],
  ],
  herald_rout: [
    ['wukong', '走远点，别再替妖怪跑腿。', "Go a long way off, and stop running a demon's errands."],
    [
      'herald',
      '也好。这几挂炮仗给你们，本来是留着开战那天放的。我们俩说好一起看。',
      'All right. Have these firecrackers. They were for the day the war began. We were going to watch together.',
    ],
  ],
  python_stop: [
    [
      'python',
      '我是门房。从前是吃人的。娘娘来了以后，改成请人登记。',
      'I am the porter. I used to eat callers. Since the Queen came, I ask them to sign the book.',
    ],
    ['bajie', '那我们登记。', "We'll sign, then."],
    ['python', '本子叫风刮跑了。只好照老办法。', 'It has blown away. We shall have to do it the old way.'],
  ],
  python_won: [['python', '请进。见了娘娘，就说我问过你们贵姓了。', 'Do go in. If she asks, I took your names.']],
  warden_stop: [
    [
      'warden',
      '叮。我们是小铃铛，长大了要当大王的金铃。',
      "Ting. We are the little bells. When we grow up we shall be the King's.",
    ],
    ['sha', '大王的铃铛，为什么三年没怎么响？', 'Why have his hardly rung for three years?'],
    [
      'warden',
      '塞着纸呢，越塞越多。不许说！叮！放烟！',
      "They're stuffed with paper, more every day. It's a secret! Ting! Smoke them!",
    ],
  ],
  warden_won: [['warden', '当啷。……那些纸，夜里自己会叹气。', 'Clunk. ...The paper sighs, at night.']],
  taisui_stop: [
    [
      'taisui',
      '我是照信办事！“带走三年”，白纸黑字。我给菩萨当了一千年坐骑，头一回有国王托我办事。',
      'I did as the letter said! "Take her away for three years." A thousand years as Guanyin\'s mount, and at last a king wanted something of me.',
    ],
    ['wukong', '后来的一千封呢？', 'And the thousand that came after?'],
    [
      'taisui',
      '头一封是“我不是那个意思”。我要是给她看了，我算什么？一个听错了话的畜生。',
      'The first said, "I didn\'t mean it." If I showed her that, what was I? An animal that had got the wrong end of the stick.',
    ],
    [
      'taisui',
      '再后来……她管我叫“那个谁”，嫌我掉毛，逼我吃青菜。从来没人这么管过我。铃铛不给！',
      'And later... She calls me "You there". She says I shed. She makes me eat greens. Nobody ever took such trouble. You can\'t have the bells!',
    ],
  ],
  taisui_won: [
    [
      'taisui',
      '拿去吧。我每封都看了。他连她怎么骂人都想。我也会想的。',
      'Take them. I read every one. He even misses being told off. So shall I.',
    ],
    ['sha', '送信的是谁？', 'Who brought them?'],
    [
      'taisui',
      '他说，没说出口的才是真话，他是在做好事。他说这话的时候，捂着耳朵，像是头疼。',
      "He said that only what people don't say is true, and he was doing them a kindness. He had his hands over his ears. He hadn't enough hands.",
    ],
  ],
});
