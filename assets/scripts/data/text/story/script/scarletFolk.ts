import { talks } from './line';

export const SCARLET_FOLK = talks({
  nine_scarlet: [
    [
      'nine',
      '一天四千封，不贴邮票，不误时辰。说句不该说的，我有点佩服。',
      'Four thousand a day, and never one late. I should not say so, but as a professional I am impressed.',
    ],
  ],
  nine_scarlet_later: [
    [
      'nine',
      '我在跟他的脚印。跟你的一模一样，所以我已经跟着你绕了三圈了。你们先赶路吧。',
      'I am following his footprints. They are just like yours, so I have been round you three times. Go on ahead. I shall wait here with news.',
    ],
  ],
  monk_scarlet: [
    [
      'monk',
      '为师今早收到十一封。八戒九封，都是关于伙食的。另两封是白马的。为师很受教。',
      'I had eleven this morning. Nine were from Bajie, about the food. Two were from the horse. I have learned a great deal.',
    ],
  ],
  monk_scarlet_later: [
    [
      'monk',
      '悟空，你的信，为师一封也没收到过。你是从不嘀咕，还是有人替你收着？',
      'I have never had one from you, Wukong. Do you not mutter? Or is somebody keeping them?',
    ],
  ],
  earth_scarlet: [
    [
      'earth',
      '神仙的也送。我嘀咕过一回玉帝。如今天天等着调令。',
      'He does gods too. I once muttered about the Jade Emperor. I have packed.',
    ],
  ],
  otter_scarlet: [
    [
      'otter',
      '那些信不归我送，可人人都瞪我。我想挂块牌子：“只送人家想寄的。”',
      'They\'re not my letters, but everyone glares at me. I want a badge: "Only things people meant to send."',
    ],
  ],
  sick_king_chat: [
    [
      'sick_king',
      '寡人很好。大家都很好。天气也很好。……这样说，总不会出事吧？',
      "I am very well. Everybody is very well. The weather is nice. ...That can't do any harm, can it?",
    ],
  ],
  sick_king_read: [
    [
      'sick_king',
      '她全知道了，寡人一句也不用说。真好。只是她有时看着寡人，像在等下一封。',
      'She knows it all, and I need not say a word. Wonderful. Only she looks at me sometimes as if she were waiting for the post.',
    ],
  ],
  sick_king_told: [
    [
      'sick_king',
      '昨天我们吵了一架。出声的！寡人输了。从没这么舒坦过。',
      'We had a quarrel yesterday. Out loud! I lost. I have never felt so well.',
    ],
  ],
  queen_read: [
    [
      'queen',
      '第六百封写得最好。我想叫他亲口念一遍。他脸红了一个时辰，说嗓子疼。',
      'Number six hundred is the best. I asked him to read it to me. He blushed for two hours, and said he had a sore throat.',
    ],
  ],
  queen_told: [
    [
      'queen',
      '听说有一千封好听的。我不看。我叫他一天想一句，想得很差。',
      "I hear there were a thousand beautiful ones. I shan't look. He is to remember one a day. He does it very badly.",
    ],
  ],
  queen_chat: [
    [
      'queen',
      '这洞里一年光灯油就多报了四成。我走了，他可怎么办。',
      'This cave has been overpaying for lamp oil by two fifths. I cannot think how he will manage.',
    ],
  ],
  maid_chat: [
    [
      'maid',
      '我们想嘀咕的时候就唱歌。所以宫里整天歌声不断，外人都说是盛世。',
      'When we want to mutter, we hum. The palace hums all day. Visitors take it for a golden age.',
    ],
  ],
  chamberlain_chat: [
    [
      'chamberlain',
      '老奴伺候了三代君王，一句怨言也没有。信上那些，是另一个老奴。',
      'I have served three kings without a word of complaint. Those letters are from some other chamberlain.',
    ],
  ],
  doctor_chat: [
    [
      'doctor',
      '山上下来的伤号我都治过。烧伤的该泼水，呛烟的该扇回去，迷了沙的，该叫那沙别动。',
      'I treat all who come off that hill. The burnt should have used water, and the choked a good sweep. As for sand, it must be made to hold still.',
    ],
  ],
  doctor_later: [
    ['doctor', '我如今看病，先摸枕头，再摸脉。', 'These days I feel the pillow first, and then the pulse.'],
  ],
  herbal: [
    [
      'narrator',
      '一百个小抽屉。九十九个装着治牙关紧的药。',
      'A hundred little drawers. Ninety-nine hold remedies for a clenched jaw.',
    ],
  ],
  cook_chat: [
    [
      'cook',
      '三年没人点粽子了。我的粽子有什么错？',
      'Nobody has ordered a dumpling in three years. What did my dumplings ever do?',
    ],
  ],
  page_chat: [
    [
      'page',
      '核桃我含不住，老是吃掉。所以我的信最多。',
      "I can't keep the walnut in. I eat it. That's why I send the most letters.",
    ],
  ],
  captain_chat: [
    [
      'captain',
      '我们攻过麒麟山。一脚踩上沙子，就叫风送回来了。比去的时候快。',
      'We did attack the hill. We stepped on the sand, and the wind brought us home. It was our quickest campaign.',
    ],
  ],
  prefect_chat: [
    ['prefect', '本府从前愁的是没人肯说实话。', 'I used to complain that nobody in my court would tell the truth.'],
  ],
  dowager_chat: [
    [
      'dowager',
      '我耳背了十年，什么闲话也听不见。偏偏眼睛还好。',
      "Ten years I've been too deaf for gossip. It's just my luck that I can still read.",
    ],
  ],
  dowager_rested: [
    [
      'dowager',
      '她歇的那天，我怪想她的。她回来，我就嘀咕了一句。她收到了，没说什么，多给了我一块酱菜。',
      'I missed her, on her day off, and I must have muttered it. She said nothing when it came. But I got an extra pickle.',
    ],
  ],
  daughter_chat: [['daughter', '不能多聊，该背她上楼了。', "I can't stop. It's time to take her up."]],
  daughter_guilty: [
    [
      'daughter',
      '我如今到第十一级，什么也不说了。就站一会儿。越站越久。',
      'I say nothing on the eleventh stair now. I just stand there. It gets longer each time.',
    ],
  ],
  daughter_rested: [
    [
      'daughter',
      '我歇了一天，不知道干什么，就去看了看别人家的楼梯。',
      "I had my day off. I didn't know what to do, so I went and looked at other people's stairs.",
    ],
  ],
  sentry_chat: [
    [
      'sentry',
      '山上的铃，敲一下，风就转个向：南、西、北、东。上沙子以前，先看好它会把你撂在哪儿。',
      'Each ring of a bell up there turns the wind: south, west, north, east. Before you step on sand, see where it will put you down.',
    ],
  ],
  sentry_friend: [
    [
      'sentry',
      '他如今来下和书。一天一封。我说，改日。',
      'He brings a peace treaty now, every morning. I say, "Not today."',
    ],
  ],
  sentry_alone: [
    [
      'sentry',
      '我替他走了一步。走的是好棋。我又要输了。',
      'I made his move for him. It was a good one. I am going to lose again.',
    ],
  ],
  zi_shop: [
    [
      'zi',
      '欢迎光临，您真精神，随便看，不买也没关系。……我心里也是这么想的！真的！',
      'Welcome, how well you look, do browse, no need to buy. ...And that is what I am thinking, too! Truly!',
    ],
  ],
  hong_inn: [
    [
      'hong',
      '上房一间，核桃三颗。胖的那位，给您换个柚子。',
      'One room, three walnuts. For the stout gentleman, perhaps a grapefruit.',
    ],
  ],
  hong_stay: [
    ['wukong', '住一晚。', "We'll stay the night."],
    [
      'narrator',
      '夜里有三声咔嚓，都是八戒。生命和法力都恢复了。',
      "There are three cracks in the night, all of them Bajie. Everyone's HP and MP are restored.",
    ],
  ],
  hong_night: [
    [
      'sha',
      '大师兄，你在山底下那五百年，跟谁说话？',
      'Brother, those five hundred years under the mountain. Whom did you talk to?',
    ],
    ['wukong', '谁也不跟。老孙一声没吭。', 'Nobody. I never made a sound.'],
    [
      'narrator',
      '窗外很远的地方，好像有人轻轻咳了一声。',
      'Outside, a very long way off, somebody seems to clear his throat.',
    ],
  ],
  cuilan_scarlet: [
    [
      'cuilan',
      '我来买锅。这城里的人真怪，我当面说他锅不好，他感动得哭了。',
      'I came for a wok. Odd people. I told the man to his face that it was a bad wok, and he wept with gratitude.',
    ],
  ],
  wang_scarlet: [
    [
      'wang',
      '我来走亲戚。亲戚收到我的信，不让进门了。',
      "I came to visit my cousin. She has had my letters, and won't open the door.",
    ],
  ],
  wang_wed: [
    [
      'wang',
      '我跟牛二出来逛逛，算是补个喜事。他一封信也没有。他如今什么都当面说，烦死了。',
      "Niu Er and I are on a wedding trip. I haven't had one letter from him. He says it all to my face now. There's no stopping him.",
    ],
  ],
  wang_posted: [
    [
      'wang',
      '送错了门，是吧？牛二的信我收到了，二十年的，装了一车。你这猴子，害我自己多耕了三年地。',
      "A wrong delivery, was it? I've had Niu Er's mutterings, a cartload. That's three years of his ploughing you cost me, monkey.",
    ],
  ],
  tiger_watering: [
    [
      'tiger',
      '陛下罚我浇三年地，我来买水壶。我跟人说，这是水，是我浇的。说多少遍都不腻。',
      'I got three years\' watering, and have come for a can. I tell people, "This is water, and I am pouring it." I never tire of it.',
    ],
  ],
  goat_exiled: [
    [
      'goat',
      '我们在这儿卖艺。大哥不上台，也不说话了。他说，反正有人替他说。',
      "We do a street act here. The Tiger won't go on. He has given up talking. He says other people do it for him.",
    ],
  ],
  south_gate_shut: [
    [
      'sha',
      '南门关着，说是风大。先给国王看病，再去找小九。',
      'The road is closed, for wind. We should see the King first, and then Nine.',
    ],
  ],
});
