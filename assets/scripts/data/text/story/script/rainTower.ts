import { talks } from './line';

export const RAIN_TOWER = talks({
  into_the_yard: [
    [
      'narrator',
      '楼里到处是水槽、水池和竹管。每隔几步有一座小法坛，分别写着“雨”“晴”“霜”。',
      'The tower is all gullies, cisterns and bamboo pipes. Here and there stands a small altar, marked Rain, Sun or Frost.',
    ],
    [
      'sha',
      '沟干着能走，满了就不能。筏子正相反，得有水才浮得起来。冻上了，哪儿都能走。',
      'A gully can be walked while it is dry. A raft is no use until there is water to float it. Ice will bear us anywhere.',
    ],
    ['bajie', '那就一直冻着。', "Then let's keep it frozen."],
    [
      'sha',
      '得先有水，才冻得上。而且一冻，竹管底下就挂满冰柱，过不去。',
      'It must rain before it can freeze. And then every spout is a wall of icicles.',
    ],
  ],
  into_the_loft: [
    [
      'narrator',
      '第二层堆着一卷卷灰棉花，标着“乌云，小心受潮”。',
      'The second floor is stacked with rolls of grey cotton, labelled STORM CLOUDS, KEEP DRY.',
    ],
    ['wukong', '老孙认得真的雷公。他的排场还没这个大。', 'I know the real Thunder Lord. He has much less equipment.'],
  ],
  into_the_top: [
    [
      'narrator',
      '顶层的外墙上伸出一只巨大的莲蓬头，正对着王宫。',
      'From the wall of the top floor projects an enormous watering-can rose. It is aimed at the palace.',
    ],
    [
      'bajie',
      '我那个想法是对的！我这辈子头一回想对了，还没说出来！',
      'My idea was right! The first time in my life, and I never said it!',
    ],
  ],
  duty_board: [
    [
      'narrator',
      '一块值日牌，字很小。三样差事，没有名字。',
      'A duty board, in very small writing. Three duties, and no names.',
    ],
  ],
  oil_pot: [
    ['narrator', '油锅咕嘟咕嘟地滚着。锅沿上结着霜。', 'The oil bubbles furiously. There is frost on the rim.'],
  ],
  thunder_jar: [
    [
      'narrator',
      '一口大缸。对着它叹口气，听起来像要变天。',
      'A great jar. Sigh into it, and it sounds like a change in the weather.',
    ],
  ],
  nine_tower: [
    [
      'nine',
      '先别上坛。下面两层还有东西没看：值日牌、油锅、大缸。',
      'Not yet. There are three things to see below: a duty board, a pot and a jar.',
    ],
  ],
  overseer_stop: [
    ['overseer', '站住。车上是什么？', "Halt. What's in the cart?"],
    ['bajie', '水。', 'Water.'],
    [
      'overseer',
      '错！是“法器”！说“水”的都得打！',
      'Wrong! It is "ritual supplies"! Anyone who says water gets the whip!',
    ],
  ],
  overseer_won: [
    [
      'overseer',
      '水，水，是水。……哎呀，说出来真痛快。水！',
      "Water, all right, it's water. ...Oh, that does feel good. Water!",
    ],
  ],
  goat_stop: [
    [
      'goat',
      '敢不敢跟贫道比下油锅？贫道天天洗，一洗一个时辰。',
      'Do you dare to bathe in boiling oil with me? I do it daily, for two hours.',
    ],
    ['wukong', '你嘴唇都紫了。锅底下那条是什么？', 'Your lips are blue. What is that, under the pot?'],
    ['goat', '没有什么。小冷，咬他！', 'Nothing. Chilly, bite him!'],
  ],
  goat_won: [
    [
      'goat',
      '我本来只想吃个供果。下坛的时候，一万个人跪着。你说，我怎么开口？',
      'I only wanted one of the altar pears. When I turned round, ten thousand people were kneeling. What would you have said?',
    ],
  ],
  deer_stop: [
    [
      'deer',
      '且慢，让贫道猜猜你们的来意。是来……送锦旗的。',
      'Wait. Let me divine your purpose. You have come... to present an award.',
    ],
    ['sha', '再猜。', 'Try again.'],
    [
      'deer',
      '我知道。我每回都知道。我就是想多猜一会儿。',
      'I know. I always know. I just like to go on guessing for as long as I can.',
    ],
  ],
  deer_won: [
    [
      'deer',
      '别怪大哥。头一年我们就想跑，是他说，跑了，这些人就连假的也没有了。',
      "Don't be hard on the Tiger. We wanted to run, the first year. He said that then these people would not even have a fake.",
    ],
  ],
  tiger_stop: [
    [
      'tiger',
      '何方妖猴！本座一声令牌风来，两声云起，三声……咳。三声……',
      'What ape is this? At my first word, wind! At my second, cloud! At my third... hem. At my third...',
    ],
    ['wukong', '“我不会下雨。从来不会。”', '"I cannot make rain. I never could."'],
    ['tiger', '……那句话我只对枕头说过。', '...I have only ever said that to my pillow.'],
    [
      'tiger',
      '头十七年还有真雨，我只管站对时候。三年前，河里那条鱼不干了。我能怎么办？',
      'For seventeen years there was real rain, and I had only to stand there at the right time. Then some fish in a river retired. What could I do?',
    ],
    ['sha', '那条鱼是我们捞的。可车是你叫人拉的。', 'We caught that fish. But it was you who sent for the carts.'],
    [
      'tiger',
      '我要不是国师，就只是一只上了桌子的老虎。二弟，三弟，上！',
      'If I am not an immortal, I am just a tiger who got on a table. Brothers!',
    ],
  ],
  tiger_won: [
    [
      'tiger',
      '我天天夜里练那句话，练了二十年。天一亮，一张嘴，又是打雷。',
      'I have practised that sentence every night for twenty years. Then it is morning, and I open my mouth, and out comes thunder.',
    ],
    ['wukong', '谁替你记下来的？', 'Who took it down?'],
    [
      'tiger',
      '屋里没有别人。只有一回，我说完，好像听见很远的地方有人说：嗯。',
      'There was nobody there. Only once, when I had said it, I thought that someone a long way off said, "Mm."',
    ],
  ],
});
