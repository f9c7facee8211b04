import { talks } from './line';

export const SECOND_ENDINGS = talks({
  every_word: [
    [
      'narrator',
      '存着的信全发了出去，下了七天，像一场雪。那一年，天下吵的架比哪年都多，成的亲也是。',
      'The whole store is posted. It falls for seven days, like snow. That year there are more quarrels than ever before, and more weddings.',
    ],
    [
      'ears',
      '我改了一处：不单送那一句。前一句，后一句，还有他咽下去以后做了什么，都写上。',
      'I have made one change. I no longer send just the remark. I put what came before, and what they did after swallowing it.',
    ],
    [
      'narrator',
      '信于是都很长。人们嫌麻烦，渐渐学会了抢在邮差前头，自己说。夜里一年比一年静。',
      'This makes the letters very long. To save reading them, people take to getting in ahead of the post. The nights grow quieter every year.',
    ],
    [
      'nine',
      '有些话，还是不知道的好。我们也弄丢一些。这个我在行。',
      'Some things are still better not known, so we lose a few. That is my department.',
    ],
  ],
  to_be_called_for: [
    [
      'narrator',
      '布做的山下开了一个小窗口，只在夜里开。六耳照旧什么都记，但只送给一个人：说话的那个。',
      'A small counter opens under the cloth mountain, nights only. Six-Ears still takes everything down, but delivers it only to whoever said it.',
    ],
    [
      'ears',
      '“这是您上个月说了三十遍的话。要寄，要烧，还是再放一放？”多数人说，再放一放。',
      '"You said this thirty times last month. Shall I post it, burn it, or keep it a while?" Mostly they say keep it.',
    ],
    [
      'narrator',
      '也有人看了很久，揣进怀里，连夜走了。有些话到底没赶上，人先没了。那些他也留着。',
      'Some read it over, put it in their coat, and set off at once. Some leave it too late. He keeps those too.',
    ],
    [
      'nine',
      '只有一句不用等人来取。谁问“有人吗”，当晚就回。',
      'There is one kind that we answer the same night. You know which.',
    ],
  ],
  quiet_night: [
    [
      'narrator',
      '信停了。朱紫国的人吐出核桃，痛痛快快地嘀咕了一整夜。没说的话，又只归自己了。',
      'The letters stop. In Scarlet-Purple they spit out their walnuts and mutter all night for joy. What people do not say is their own again.',
    ],
    [
      'narrator',
      '只是半夜里再有人问“有人吗”，就真的没有了。没人知道从前有过。',
      'But when someone asks the dark if anybody is there, now nobody is. They never knew that there had been.',
    ],
    [
      'narrator',
      '钵盂放在芭婆婆的窗台上。她每天傍晚擦一遍。里头的那位，睡了生平第一觉。',
      "The bowl stands on Old Ba's windowsill, and she dusts it every evening. Inside, somebody is having the first sleep of his life.",
    ],
    [
      'wukong',
      '我每晚叫一根毫毛飞回去，敲它一下。他听不见。我知道他听不见。',
      "I send a hair back every night, to knock on it. He can't hear. I know he can't.",
    ],
  ],
  after_tiger_read: [
    [
      'narrator',
      '车迟国的和尚早放了九天，赶上了那年的春种。虎再没开过口。有人见他在山里，对着一口缸坐着。',
      'Freed at once, the monks of Cart-Slow were in time for the spring sowing. The Tiger never spoke again. He lives in the hills, with a jar.',
    ],
  ],
  after_tiger_told: [
    [
      'narrator',
      '虎浇完了三年地，留下当了更夫，专报天气：“不知道。”车迟国的人说，从没这么准过。',
      'The Tiger serves his time and stays on, to give the weather forecast. It is "I don\'t know". Cart-Slow has never had one so reliable.',
    ],
  ],
  after_queen_read: [
    [
      'narrator',
      '娘娘把一千零九十五封信印成了书，朱紫国的后生求亲都抄它。国王至今不敢进书铺。',
      'The Queen has the letters published, and every suitor in the land copies from them. The King has not been in a bookshop since.',
    ],
  ],
  after_queen_told: [
    [
      'narrator',
      '每年端午，朱紫国的国王和王后当众吵一架，然后分一个粽子。这成了风俗。',
      'Each year at the Dragon Boat feast, the King and Queen have a quarrel in public and then share a dumpling. It becomes the custom.',
    ],
  ],
  after_name_on_stone: [
    [
      'narrator',
      '底稿里有一张很旧的，是一个赶路的姑娘给自己打气：“阿圆，快到了。”望归镇的碑上，添了两个字。',
      'In the files is one very old sheet: a girl on a road, telling herself, "Nearly there, Yuan." In Homewait they add a name to the stone.',
    ],
  ],
  after_name_on_flower: [
    [
      'narrator',
      '底稿里有一张很旧的，是一个赶路的姑娘给自己打气：“阿圆，快到了。”岭上的小白花，从此有了名字。',
      'In the files is one very old sheet: a girl on a road, telling herself, "Nearly there, Yuan." So the white flower on the ridge has a name.',
    ],
  ],
  after_names_posted: [
    [
      'narrator',
      '九封信，回了四封。三封是骂的，沙僧都留着。第四封问：那头驴后来怎么样了？',
      "Of Sha's nine letters, four are answered. Three are curses, and he keeps them. The fourth asks what became of the donkey.",
    ],
  ],
  after_names_carried: [
    [
      'narrator',
      '沙僧每晚把九个名字念一遍，念出声。回程要多走三千里。没有人提过绕路的事。',
      'Each night Sha says nine names, aloud. They will add three thousand li to the way home. Nobody has mentioned it.',
    ],
  ],
  after_bajie_answered: [
    [
      'narrator',
      '八戒有整整四天没提散伙。大家都很不习惯，第五天，是师父提的。',
      'Bajie does not suggest splitting up for four whole days. It unsettles everyone. On the fifth, the Master suggests it for him.',
    ],
  ],
  after_bajie_unread: [
    [
      'narrator',
      '不知为什么，打那以后，走在最前头的那位，步子慢了一点。',
      'For some reason, from then on, the one in front walks a little slower.',
    ],
  ],
  the_very_end: [
    ['monk', '悟空，你刚才嘀咕什么？', 'Wukong, what was that you muttered?'],
    [
      'wukong',
      '我说，前面有座山，山里八成有妖怪。……还说，今天天气不错，跟你们走路挺好。',
      "I said there's a mountain ahead, and it's bound to have a demon in it. ...And that it's a nice day, and I don't mind the company.",
    ],
    [
      'narrator',
      '师徒四人继续向西。第二部完。镇子都还在，没说完的话，随时可以回去说。',
      'The pilgrims go on west. The End of the second book. The towns are still there, and so is anything that you left unsaid.',
    ],
  ],
});
