import { talks } from './line';

export const MIRROR_TALE = talks({
  home_already_offer: [
    [
      'nine',
      '大圣，我给花果山寄桃，被退回来了。批的是：“已迁址。大王说不必再寄，他就在家。”',
      'Great Sage, I sent some peaches to your mountain, and they came back. "Moved. The King says not to trouble, as he is at home."',
    ],
    ['wukong', '花果山在东海。一座山，往哪儿迁？', 'My mountain is in the Eastern Sea. How does a mountain move?'],
    [
      'nine',
      '新地址就在西门外，六十里。所有六只耳朵的信，都是从那儿发的。',
      'The new address is sixty li out of the west gate. It is where all the letters come from.',
    ],
  ],
  mirror_arrival: [
    [
      'narrator',
      '花果山到了。峰是那座峰，树是那些树，连悟空小时候磕掉的那块石头角都在。',
      'And there is Flower-Fruit Mountain. The same peak, the same trees, even the rock that Wukong chipped as a child.',
    ],
    [
      'narrator',
      '一阵风吹过，主峰晃了晃。两只猴子跑过去，把它扶住了。',
      'A breeze gets up, and the peak wobbles. Two monkeys run and hold it.',
    ],
    ['sha', '师父先到了一步。……到了两个。', 'The Master has got here before us. ...Twice.'],
  ],
  home_already_errand: [
    [
      'marshal',
      '大王，您怎么从外头来？刚才不是进洞了吗？还换了身脏衣裳。',
      "Your Majesty! Didn't you just go in? And you have changed into something dirty.",
    ],
    [
      'wukong',
      '老马，看清楚。我才是。这山是布做的。',
      "Look at me, Ma. I'm the real one. This mountain is made of cloth.",
    ],
    [
      'marshal',
      '……我知道是布的，我钉的。老山叫猎户烧了，我们天天夜里念叨：大王，回来吧。',
      '...I know it is. I nailed it up. Hunters burnt the old one, and every night we used to whisper, "Come home, Majesty."',
    ],
    [
      'marshal',
      '念了好些年。后来有一天，大王就回来了，说：我听见了。我们没有细看。',
      'We whispered for years. Then one day the King walked in and said, "I heard you." We did not look very closely.',
    ],
  ],
  home_already_done: [
    ['wukong', '他们叫了我好些年。我一声也没听见。', 'They called me for years, and I never heard a thing.'],
    [
      'nine',
      '他叫六耳猕猴。天底下的话，不管多小声，他都听得见。从生下来就是，关不掉。',
      'He is the Six-Eared Macaque. He hears everything that is said under Heaven, however low. He always has. It does not turn off.',
    ],
    ['bajie', '那他也听见我们现在说的了？……你好。', 'So he can hear this? ...Hello.'],
  ],
  listening_room_offer: [
    [
      'nine',
      '瀑布后头是他的洞。第二层存着所有的底稿，一人一格。我想知道，他为什么偏偏学你。',
      'His cave is behind the falls. On the second floor he files it all, a pigeonhole each. I want to know why, of everyone, he chose to be you.',
    ],
    ['nine', '瀑布是布的，掀开就行。', 'The waterfall lifts at the corner.'],
  ],
  monkeys_shelf: [
    [
      'narrator',
      '别人都是一格，这一位是一整面墙。签上写着：“五行山下。”一封也没有寄出。',
      'Everyone else has a pigeonhole. This is a wall. The label says "Under the mountain". None has been posted.',
    ],
    [
      'narrator',
      '十八万张纸，每张都是同一句：“有人吗？”',
      'A hundred and eighty thousand sheets, one for each night. They all say the same. "Is anybody there?"',
    ],
    [
      'narrator',
      '每张的背面，都有另一种笔迹，写着：“有。”',
      'On the back of every one, in another hand, is written: "Yes."',
    ],
    ['bajie', '猴哥……', 'Monkey...'],
    ['wukong', '走了。这儿灰大。', "Come on. It's dusty in here."],
  ],
  listening_room_done: [
    ['nine', '他每一回都答应了。可你只有两只耳朵。', 'He answered every time. But you have only two ears.'],
    [
      'nine',
      '后来他听见你在高老庄，为几捆信动了那么大的气。他大概想：原来话是可以送到的。',
      'Then he heard what trouble you took over my three bundles. I suppose he thought: so things can be made to arrive.',
    ],
  ],
  repaid_kindly: [
    [
      'nine',
      '你对我说过，满天神仙，就我一个替信着急。大圣，现在有两个了。',
      'You once told me that I was the only one who cared about the letters. I think there are two of us.',
    ],
  ],
  repaid_sternly: [
    [
      'nine',
      '你对我说过，好心归好心，闯了祸得去认。那句话管用。也说给他听听。',
      'You once told me that meaning well was no excuse, and made me own up. It did me good. He might be told the same.',
    ],
  ],
  two_minds_offer: [
    [
      'nine',
      '他就在里面。六只耳朵，每只记着你们用过的一招。再使那一招，他就原样还给你。',
      'He is just inside. Each of his ears holds a move that you have made. Use it again, and he turns it back on you.',
    ],
    ['sha', '那就别重样。最近的六招，一招也不要再使。', 'Then we must not repeat ourselves. None of the last six.'],
  ],
  two_minds_done: [
    [
      'nine',
      '还剩一封。不是山底下的，是上个月的。是你的，大圣，写给你师父。他一直扣着没发。',
      'There is one left. Not from under the mountain: from last month. It is yours, Great Sage, to your Master. He never posted it.',
    ],
    ['wukong', '……我知道是哪句。', '...I know which one it is.'],
    [
      'nine',
      '前两回是别人的信，你都定了。三回里多数怎么办，往后天下的信就怎么办。',
      "You decided the other two, and they were other people's. As most of the three go, so will all the rest.",
    ],
  ],
  deliver_last: [
    ['wukong', '送吧。别人的我都没客气。', "Deliver it. I can't make an exception of me."],
    [
      'narrator',
      '信上写着：“那天你揭了帖子，我问有人吗，你说有。箍不箍的，我都会跟你走。”',
      'It says: "The day you came, I asked if anybody was there, and you said yes. You never needed the hoop. I would have come anyway."',
    ],
    [
      'monk',
      '……为师知道。为师留着那个咒，是怕自己不配。',
      '...I know. I kept the spell because I could not think why you would.',
    ],
  ],
  return_last: [
    ['wukong', '还给我。我自己有嘴。', 'Give it here. I have a mouth.'],
    [
      'narrator',
      '悟空走到师父跟前，站了很久。他说：“那天，山底下。多谢你路过。”',
      'Wukong goes and stands before his Master for some time. He says, "That day, at the mountain. Good of you to be passing."',
    ],
    [
      'monk',
      '为师不是路过。为师听见有人在问，绕了四十里。',
      'I was not passing. I thought I heard somebody asking, and went forty li out of my way.',
    ],
  ],
});
