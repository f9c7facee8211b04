import { talks } from './line';

export const CART_TALE = talks({
  no_sender_offer: [
    [
      'nine',
      '大圣，出事了。这回不是我。有一封信，没有人寄过。',
      "Great Sage, something has happened, and this time it isn't me. I have a letter that nobody sent.",
    ],
  ],
  post_after_delivered: [
    [
      'nine',
      '如今天庭每信必回，每封都登记。可这一封不在册上。它是自己出现在我包里的。',
      'Heaven logs every letter now. This one is in no log. It was simply in my bag.',
    ],
  ],
  post_after_returned: [
    [
      'nine',
      '小屋的信都是我亲手收的。可这一封不是。今早它就躺在桌上，还是热的。',
      'I take in everything at the hut myself. Not this. It was on the table this morning, still warm.',
    ],
  ],
  second_prologue: [
    [
      'narrator',
      '人有两种话。一种说出口；一种到了嘴边，改成一声咳嗽。第二种，从来没有人听见。',
      'There are things people say, and things they mutter and turn into a cough. Nobody has ever heard the second kind.',
    ],
    [
      'nine',
      '寄给车迟国王的：“我不会下雨。从来不会。嗓子都喊哑了。”没有落款，只盖着六个小弯钩。',
      'It is for the King of Cart-Slow. "I cannot make rain. I never could. I have shouted myself hoarse." No name. Just six little curls.',
    ],
    [
      'sha',
      '不像写的。像是有人说梦话，旁边有人记。',
      'That was not written. It was said into a pillow, and taken down.',
    ],
    [
      'monk',
      '车迟国就在西边，反正顺路。悟空，别人的信不要看。……再念一遍。',
      "Cart-Slow is just west of here. Wukong, one does not read other people's letters. ...Read it again.",
    ],
  ],
  cart_arrival: [
    [
      'narrator',
      '车迟国三年没见过一片云，却天天下雨。每天午时，只下在王宫那一块。',
      'Cart-Slow has not seen a cloud for three years, yet it rains every day. At noon, on the palace.',
    ],
    [
      'narrator',
      '城北有座雨楼，住着三位大仙。五百个和尚从早到晚往楼里拉车。车上盖着布，一路滴水。',
      'Three immortals live in the Rain Tower. All day five hundred monks haul carts into it. The carts are covered, and they drip.',
    ],
    [
      'bajie',
      '我有个想法。不过肯定不对，不然早有人想到了。',
      "I've had an idea. But it can't be right, or somebody would have had it already.",
    ],
  ],
  no_sender_errand: [
    [
      'wukong',
      '陛下，要是有人告诉你，他不会下雨，你猜是谁？',
      'Your Majesty, suppose somebody told you he could not make rain. Who would that be?',
    ],
    [
      'cart_king',
      '和尚。二十年前大旱，和尚念了七天经，一滴没有。三位国师一上坛，雨就来了。',
      'A monk. In the great drought they chanted for seven days, and not a drop. Then my three immortals stepped up, and down it came.',
    ],
    [
      'cart_king',
      '所以和尚拉车，国师下雨，各尽所能。这雨还带点鱼腥味，国师说，那是龙的味道。',
      'So the monks pull carts and the immortals do the weather. It smells slightly of fish. They tell me that is the dragon.',
    ],
    ['sha', '陛下出过宫门吗？', 'Has Your Majesty been outside the gate lately?'],
    ['cart_king', '下着雨呢，出去做什么？', 'In this rain?'],
  ],
  no_sender_done: [
    [
      'nine',
      '那封信我还没投。不知道是谁的话，就不能投。这条规矩是我自己定的。',
      'I have not delivered it. Not until I know whose words they are. That is a rule of my own.',
    ],
    [
      'monk',
      '五百个同门在拉车。悟空，为师今天头疼，怕是什么也看不见，什么咒也想不起来。',
      'Five hundred of my brothers in harness. Wukong, I have a headache. I doubt that I shall notice anything today, or recall any spells.',
    ],
    ['nine', '楼门每天开一次，放水车进去。你们跟在车后头。', 'The tower door opens for the carts. Walk in behind one.'],
  ],
  who_wrote_it_offer: [
    [
      'nine',
      '三位大仙，一虎，一鹿，一羊。话是其中一位说的。下面两层，该看的都看看。',
      'A tiger, a deer and a goat, and one of them said it. Look at whatever there is to look at, on the two lower floors.',
    ],
    [
      'nine',
      '我在顶层等你们。别问我怎么上去的。邮差总有办法。',
      "I shall wait for you at the top. Do not ask how. There is always a tradesmen's entrance.",
    ],
  ],
  clue_duties: [
    [
      'narrator',
      '值日牌：“午时，一位泼水，一位鼓风，一位钻进缸里喊雷。不得换班。”名字都刮掉了。',
      'A duty board. "At noon: one to pour, one to work the bellows, one to get in the jar and shout thunder. No swapping." The names are scraped off.',
    ],
  ],
  clue_pot: [
    [
      'narrator',
      '一口滚油锅，摸上去是凉的。锅边是风箱，把手上缠满了白色的卷毛。',
      'A pot of boiling oil, cold to the touch. Beside it are the bellows. Their handles are matted with curly white wool.',
    ],
  ],
  clue_jar: [
    [
      'narrator',
      '一口大缸，里面有半包润喉糖。缸口很窄，刚够一个圆脑袋钻进去，边上一道划痕也没有。',
      'A great jar, with half a bag of throat sweets in it. The neck would just admit a smooth, round head. There is not a scratch on the rim.',
    ],
    ['bajie', '我试试。……拉我出去。拉我出去！', 'Let me try. ...Get me out. GET ME OUT!'],
    ['narrator', '城里的人纷纷抬头，去收衣服。', 'All over town, people take in their washing.'],
  ],
  who_wrote_it_done: [
    [
      'nine',
      '都看过了？“嗓子都喊哑了。”这话是哪一位说的？只能填一回。',
      'Seen it all? "I have shouted myself hoarse." Whose words are they? I can only fill in the form once.',
    ],
  ],
  wrote_goat: [
    ['wukong', '是羊。', 'The Goat.'],
    [
      'sha',
      '羊毛在风箱上，大师兄。鹿的角进不了缸。喊雷的是虎。',
      'His wool is on the bellows, Brother, and antlers would not go into that jar. The thunder is the Tiger.',
    ],
    ['wukong', '我是考考你。', 'I was testing you.'],
  ],
  wrote_deer: [
    ['wukong', '是鹿。', 'The Deer.'],
    [
      'sha',
      '鹿要是钻过那口缸，缸沿早花了。羊在拉风箱。喊雷的是虎。',
      'Antlers would have scratched the jar, Brother, and the Goat has the bellows. The thunder is the Tiger.',
    ],
    ['wukong', '我是考考你。', 'I was testing you.'],
  ],
  wrote_tiger: [
    ['wukong', '是虎。', 'The Tiger.'],
    [
      'nine',
      '羊拉风箱，鹿角进不了缸。对。司里有笔查件的赏钱，四百年没人领过，归你了。',
      'The Goat has the bellows, and antlers would not fit. Yes. The office has a reward for tracing a sender. It has never been claimed.',
    ],
  ],
  rain_maker_offer: [
    [
      'nine',
      '三位都在坛上。羊和鹿又拼好了：他们三个，倒下一个，另两个就把他安回去。',
      'All three are on the altar. The Goat and the Deer have been mended. Whenever one falls, the others put him back together.',
    ],
    [
      'sha',
      '那就先把三个都打到快不行，再在同一个回合里放倒。',
      'Then we wear all three down first, and fell them in the same round.',
    ],
    ['nine', '我在广场上等。', 'I shall be in the square.'],
  ],
  rain_maker_done: [
    [
      'nine',
      '雨停了，国王在问为什么。这封信是写给他的，地址没错，照理该投。',
      'The rain has stopped, and the King wants to know why. The letter is addressed to him, correctly. It ought to be delivered.',
    ],
    [
      'abbot',
      '投吧。五百个人拉了二十年的车，不能再等他攒胆子。',
      'Deliver it. Five hundred men have pulled carts for twenty years. They should not have to wait while he finds his nerve.',
    ],
    [
      'sha',
      '可他没有寄。话是他的，说不说，也该是他的。',
      'But he did not send it. The words are his. So, I think, is the saying of them.',
    ],
    [
      'nine',
      '这样的信，怕是还有。头几封怎么办，往后就是规矩。大圣，你定。',
      'There will be more like this, and what we do with most of them will become the rule. Great Sage?',
    ],
  ],
  deliver_first: [
    ['wukong', '投。真话不用等人批准。', "Deliver it. The truth needs nobody's leave."],
    [
      'narrator',
      '国王看了三遍。当天下午，和尚卸了车，三位大仙出了城。虎一路没抬头。',
      'The King reads it three times. By afternoon the monks are free and the immortals are banished. The Tiger does not once look up.',
    ],
  ],
  return_first: [
    ['wukong', '还给老虎。让他自己去说。', 'Give it back to the Tiger. He can say it himself.'],
    [
      'narrator',
      '虎在宫门外站了九天，和尚就多拉了九天车。第十天他进去了。声音很小，是他自己的。',
      'The Tiger stands at the palace gate for nine days, and the monks haul for nine more. On the tenth he goes in. It is a small voice, but his own.',
    ],
  ],
  rain_from_heaven: [
    [
      'narrator',
      '老方丈写了封挂号信。四十天后天庭回了：“准。迟复为歉。”那场雨下遍全城，一点鱼腥味也没有。',
      'The Abbot writes by registered post. In forty days Heaven replies: "Granted. Regret delay." It rains on the whole town, and does not smell of fish.',
    ],
  ],
  rain_from_ditch: [
    [
      'narrator',
      '雨到底没有来。来的是一条渠，从通天河一路挖过来。五百个和尚都很会运土，这回是自愿的。',
      'No rain comes. What comes is a ditch, all the way from Chen Village. Five hundred monks turn out to be good at moving earth, when asked.',
    ],
  ],
  leaving_cart: [
    [
      'nine',
      '那六个小弯钩，我拿放大镜看了。不是钩。是耳朵。',
      'I have had a glass to those six curls, Great Sage. They are not curls. They are ears.',
    ],
    [
      'narrator',
      '很远的地方，有人把这句话记了下来，又笑了一声。笑得很像孙悟空。',
      "A long way off, somebody writes that down, and laughs. It is very like Wukong's laugh.",
    ],
  ],
});
