import { talks } from './line';

export const SCARLET_TALE = talks({
  silk_pulse_offer: [
    [
      'nine',
      '查到了。六只耳朵的信，最早的一封是三年前，从朱紫国发出的。如今那儿一天四千封。',
      'I have traced them. The first letter with six ears went out three years ago, from Scarlet-Purple. They now get four thousand a day.',
    ],
    [
      'nine',
      '也是三年前，那儿的王后叫妖怪抓走了，国王一病不起。正贴着榜招医生呢。',
      'Also three years ago, a demon carried off their Queen, and the King took to his bed. They are advertising for a doctor.',
    ],
    ['wukong', '老孙会看病。', 'I know medicine.'],
    ['sha', '大师兄，你是吃过很多药。', 'You have eaten a great deal of it, Brother.'],
  ],
  scarlet_arrival: [
    [
      'narrator',
      '朱紫国是天下最客气的地方。人人面带微笑，咬紧牙关，睡觉时嘴里含一颗核桃。',
      'Scarlet-Purple is the politest place on earth. Everybody smiles, with clenched teeth, and sleeps with a walnut in the mouth.',
    ],
    [
      'narrator',
      '因为不管嘀咕了谁，第二天早上，那个人就会收到一封信。',
      'For whatever you mutter about anyone, they get it in the post next morning.',
    ],
  ],
  silk_pulse_errand: [
    [
      'narrator',
      '国王不见生人。悟空拔下三根毫毛，变作金线，从帘子底下递进去。',
      'The King sees no strangers. Wukong turns three hairs into gold thread, and passes them under the curtain.',
    ],
    [
      'wukong',
      '左手脉沉，是想人。右手脉涩，是有东西堵着。三年前的端午，你咽了什么？',
      'The left pulse says that you miss someone. The right says that something is stuck. What did you swallow, three years ago?',
    ],
    [
      'sick_king',
      '半个粽子。还有一句话。那天她说我吃相难看，我低着头嘀咕：谁把她带走三年，让我清净清净。',
      'Half a dumpling, and a remark. She had mentioned my table manners. I muttered, "I wish someone would take her away for three years."',
    ],
    [
      'sick_king',
      '没人听见。我还给她夹了菜。第二天妖怪就来了，很有礼貌，拿着一封信。',
      'Nobody heard. I passed her the pickles. Next day the demon came, most politely, with a letter.',
    ],
  ],
  silk_pulse_done: [
    [
      'nine',
      '他没想寄。他咽下去了。是有人替他掏了出来。',
      'He never meant to send it. He swallowed it, and somebody fished it out.',
    ],
    [
      'monk',
      '车迟国那一句，是该说没说。这一句，是不该说，也没说。那位送信的分不清。',
      "The Tiger's was a thing that should have been said. This should not have been, and was not. Our postman cannot tell the difference.",
    ],
    ['bajie', '我倒是从不嘀咕。我都直接说。', 'I never mutter, myself. I just say it.'],
  ],
  golden_queen_offer: [
    [
      'nine',
      '南门外是麒麟山，妖怪叫赛太岁。三年的期限上个月就满了，娘娘却没回来。',
      'The demon is Sai Taisui, of Unicorn Hill, outside the south gate. The three years were up last month, and she has not come back.',
    ],
    [
      'nine',
      '先找到她。山上风大，我把自己捆在洞里等你们。',
      'Find her first. It is very windy up there. I shall tie myself to something and wait.',
    ],
  ],
  queen_found: [
    [
      'narrator',
      '洞里最好的一间屋子。一位夫人穿着满身是刺的衣裳，正在查妖怪的账。',
      "The best room in the cave. A lady in a gown of thorns is going through the demon's accounts.",
    ],
    [
      'queen',
      '救我？门没锁。他上个月就求我走了。',
      "Rescue me? The door isn't locked. He has been begging me to go for a month.",
    ],
    [
      'queen',
      '那封信我看了。二十年夫妻，他天天说“好，好，都依你”。原来心里是这一句。',
      'I have seen the letter. Twenty years of "Yes, dear, just as you like", and that is what was underneath.',
    ],
    [
      'sha',
      '娘娘，那句话他想了一下，咽了三年。想是他，咽也是他。',
      'Madam, he thought it for a moment and has been swallowing it for three years. The swallowing is him too.',
    ],
    ['queen', '那他这三年，怎么一个字也没有？', 'Then why, in three years, has there not been one word more?'],
  ],
  golden_queen_done: [
    [
      'nine',
      '有的。一千零九十五封，他每晚都嘀咕。六只耳朵一封不落，全送到了这儿。',
      'There has. One thousand and ninety-five letters. He mutters every night, and every one was brought here.',
    ],
    ['nine', '都叫赛太岁扣下了，塞在铃铛里当棉花。', 'Sai Taisui kept them back. He stuffs his bells with them.'],
  ],
  three_bells_offer: [
    [
      'nine',
      '三个铃，一个放火，一个放烟，一个放沙。看他拔哪一个的塞子。',
      'Three bells: fire, smoke and sand. Watch which one he unstops.',
    ],
    [
      'sha',
      '火，我用水浇。烟，二师兄用耙子扫回去。沙，大师兄把它定住。',
      'I can put water on the fire. Bajie can sweep the smoke back with his rake, and Wukong can make the sand hold still.',
    ],
  ],
  three_bells_done: [
    [
      'nine',
      '一千零九十五封，我理好了。没看。……纸薄。写得真好，他当面一辈子也说不出来。',
      'I have put them in order. I did not read them. ...Thin paper. They are lovely. He could never say such things to her face.',
    ],
    [
      'chamberlain',
      '那就送去！一封坏的害了三年，一千封好的，凭什么不送？',
      "Then deliver them! One bad one did three years' harm. Why hold back a thousand good ones?",
    ],
    [
      'sha',
      '因为这些他也没寄。她等的也许不是好话，是他自己开口。',
      'Because he did not send these either. It may not be fine words that she is waiting for, but him.',
    ],
  ],
  deliver_second: [
    ['wukong', '送。坏的送了，好的也得送。', 'Deliver them. She had the bad one. She gets the rest.'],
    [
      'narrator',
      '娘娘读了三天。每读一封，衣裳上就掉一根刺。第四天她自己下了山，带着批改意见。',
      'The Queen reads for three days, and with each letter a thorn drops from her gown. On the fourth she walks home, with corrections.',
    ],
  ],
  return_second: [
    ['wukong', '还给国王。叫他自己上山去说。', 'Give them back. He can climb up and tell her.'],
    [
      'narrator',
      '国王爬了两天，把一千句全忘了。他说：“我吃相是难看。”然后咳出了半个粽子。',
      'It takes the King two days, and he forgets all thousand. He says, "I do eat like a pig," and coughs up half a dumpling.',
    ],
  ],
  leaving_scarlet: [
    [
      'nine',
      '赛太岁见过送信的。他说个子不高，一身毛，雷公嘴，扛一根棒子。',
      'Sai Taisui has seen the postman. Shortish, he says. Hairy. Carries an iron staff.',
    ],
    ['wukong', '都看着我做什么？', 'What are you all looking at?'],
    [
      'narrator',
      '很远的地方，有人对着镜子说：“都看着我做什么？”又说了一遍。第三遍就一模一样了。',
      'A long way off, somebody says to a mirror, "What are you all looking at?" He tries it again. The third time it is perfect.',
    ],
  ],
});
