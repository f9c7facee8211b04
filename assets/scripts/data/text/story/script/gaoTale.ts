import { talks } from './line';

export const GAO_TALE = talks({
  prologue: [
    [
      'narrator',
      '人间烧香许愿，愿望化作一封信。信由邮差背上天，天庭照章答复。规矩是这样写的。',
      'A prayer, once burnt, becomes a letter. A postman carries it up, and Heaven replies. That is what the regulations say.',
    ],
    [
      'narrator',
      '三十年前的一个秋夜，有三捆信从云里掉了下来。一捆落进山洞，一捆落在荒岭，一捆沉到河底。',
      'One autumn night thirty years ago, three bundles fell out of a cloud: one into a cave, one onto a ridge, one into a river.',
    ],
    [
      'narrator',
      '后来烧的信没人收，也跟着飘了去。天上没有人发觉，地上的人倒是发觉了：许的愿居然开始灵了。',
      'Later letters, uncollected, drifted after them. Nobody in Heaven noticed. People on earth did: their prayers were being answered.',
    ],
  ],
  prologue_road: [
    [
      'monk',
      '前面是高老庄。为师去借宿，你们三个去化斋。不要惹事。',
      'That is Gao Village ahead. I shall find us beds, and you three will find us supper. Do not start anything.',
    ],
    [
      'bajie',
      '师父，能不能绕一绕？我在这儿有些……前缘。',
      'Master, could we go round? I have a certain amount of history here.',
    ],
    [
      'sha',
      '绕路多走四十里。二师兄，你的前缘只有三年。',
      'Going round adds forty li. Your history only lasted three years.',
    ],
    [
      'monk',
      '还有，路上修炼来的神通，进村一律收起来。这里的房子经不起。',
      'And leave your training from the road at the gate. These houses would not stand it.',
    ],
    ['wukong', '那俺老孙岂不是要从 1 级练起？', 'So in there, the Great Sage starts again from level 1?'],
    [
      'sha',
      '是，大师兄。装备和星级还能顶一点用。出了村，神通原样还你。',
      'Yes, brother. Gear and stars still count for a little. The rest is waiting when we come out.',
    ],
    ['wukong', '且慢。那家的房顶上，为什么站着一头牛？', 'Wait. Why is there an ox on that roof?'],
  ],
  wrong_ox_offer: [
    [
      'squire',
      '孙长老！可把您盼来了。还有……这位。这位我没盼。',
      'Elder Sun! Just who I was hoping for. And... him. I was not hoping for him.',
    ],
    ['bajie', '丈人，您气色真好。', 'Father-in-law! You look well.'],
    [
      'squire',
      '本庄闹灵验。求牛的得牛，求锅的得锅。可那牛是东家的牛，锅是西家的锅。',
      'We have an outbreak of answered prayers. Pray for an ox, you get an ox. But it is the ox from next door.',
    ],
    [
      'squire',
      '如今全庄谁也不跟谁说话。土地庙旁来了个背大包的后生，一听见“许愿”就发抖。您去问问他。',
      'Now nobody is speaking to anybody. There is a lad by the shrine with a big bag, who shakes when you say "wish". Ask him.',
    ],
  ],
  wrong_ox_errand: [
    [
      'nine',
      '我什么都不知道！我是卖……卖包的。就这一个。不卖。',
      'I know nothing! I am a seller of... bags. This bag. It is not for sale.',
    ],
    [
      'wukong',
      '帽子上有翅膀，鞋底上有云。老孙在天上养过马，认得你这身号衣。',
      "Wings on your cap, cloud on your soles. I kept Heaven's horses, boy. I know the uniform.",
    ],
    [
      'nine',
      '……天庭驿传司，从九品，小九。三十年前，我掉了三捆信。风大。手滑。',
      '...Celestial Post, ninth grade, lower. They call me Nine. Thirty years ago I dropped three bundles. It was windy.',
    ],
    [
      'nine',
      '有人捡到了，还在一封一封地回。头一捆就在北边的云栈洞。',
      'Someone found them, and has been replying. The first is north of here, in Cloud-Ladder Cave.',
    ],
    ['bajie', '云栈洞？那是我家！我走的时候锁了门的！', "Cloud-Ladder Cave? That's my house! I locked it!"],
    ['sha', '钥匙放在哪儿了？', 'Where did you leave the key?'],
    ['bajie', '……门上。', '...In the lock.'],
  ],
  wrong_ox_done: [
    [
      'squire',
      '这么说，不是神仙显灵，是妖怪办事？难怪这么快。',
      'So it is not the gods at all, but a demon? I did think it was quick.',
    ],
    [
      'squire',
      '北门我叫人开了。这几贴膏药带上。进洞以前，去钱货郎那儿再添些。',
      'I will have the north gate opened. Take these poultices, and buy more from Qian the pedlar before you go in.',
    ],
    [
      'sha',
      '再到土地庙上炷香。万一倒在洞里，土地公会把我们拖回来。',
      'And light a stick at the shrine. If we fall in there, the Earth God will drag us back to it.',
    ],
  ],
  head_clerk_offer: [
    [
      'nine',
      '那妖怪有个管账的，穿白衣，守着下一层的梯子。谁家的东西搬去了谁家，全在他的账上。',
      'The demon has a clerk, all in white, who guards the ladder down. His ledger says whose things went where.',
    ],
    [
      'nine',
      '没有那本账，东西就还不回去。我跟在你们后面。很后面。',
      'Without it, nothing can be put back. I shall be right behind you. Well behind you.',
    ],
    ['wukong', '你找了三十年，就没自己进去过？', 'Thirty years of looking, and you never went in?'],
    ['nine', '我找得很仔细。主要在别处。', 'I have searched very thoroughly. Mostly elsewhere.'],
  ],
  head_clerk_done: [
    [
      'nine',
      '账本！牛一头，锅九口，胡子一副……他连胡子都搬？',
      'The ledger! One ox, nine woks, one beard... He moved a beard?',
    ],
    [
      'sha',
      '三十年，一千二百封，每封都回了。字也工整。',
      'Twelve hundred letters in thirty years, and every one answered. Neat handwriting, too.',
    ],
    ['nine', '每封都回了。……我们司里，可从来没有过。', 'Every one. ...We never managed that at the office.'],
  ],
  first_bundle_offer: [
    [
      'nine',
      '信就在最里头，黑熊精拿它当枕头。他吸足一口气的时候，下一招千万要防住。',
      'The bundle is at the far end. The Black Bear uses it as a pillow. When he draws himself up, guard against what comes next.',
    ],
    ['bajie', '睡我的床，还自带枕头。是嫌我的不好？', 'In my bed, with his own pillow. What was wrong with mine?'],
    [
      'nine',
      '拿到了就回庄上，我在土地庙旁边等。那儿比较……通风。',
      'Bring it to me by the village shrine. The air is better there. There is more of it.',
    ],
  ],
  first_bundle_done: [
    [
      'nine',
      '一封不少。照规矩，我该把它重新封好，送上天去。迟是迟了点。',
      'All here. By the regulations I reseal it and take it up to Heaven. A little late.',
    ],
    [
      'earth',
      '小老儿多句嘴：信里求的，多半是邻居抬抬手就能办的事。念出来，大家就知道了。',
      'If I may: most of these ask for things a neighbour could do in an afternoon. Read them out, and the neighbours would know.',
    ],
    [
      'sha',
      '可那是人家写给天的私话。天欠他们一个答复，不该就这么算了。',
      'But they were written to Heaven, in private. Heaven owes these people an answer, and should not be let off.',
    ],
    [
      'nine',
      '一共三捆。多数往哪儿去，我这趟差事就在哪儿了结。大圣，这一捆你定。',
      'There are three bundles. Wherever most of them go is where my round ends. This one is up to you, Great Sage.',
    ],
  ],
  seal_first: [
    ['wukong', '封好。这笔账，要天庭来还。', 'Seal it. Heaven is going to answer for these.'],
    [
      'narrator',
      '小九压上火漆。庄里人各自领回自家的东西，客客气气，关上了门。秘密都还是秘密。',
      'Nine presses the wax. The villagers collect their belongings, politely, and shut their doors. Every secret is still a secret.',
    ],
  ],
  read_first: [
    ['wukong', '敲锣，叫全庄来听信。', 'Beat the gong. We are reading them out.'],
    [
      'narrator',
      '念了一整夜。有人脸红，有人摔门。天亮时，王婆家漏了六年的屋顶上，蹲着四个拿瓦刀的人。',
      'It takes all night. Faces burn; a door slams. At dawn there are four people with trowels on a roof that has leaked for six years.',
    ],
  ],
  leaving_gao: [
    [
      'narrator',
      '高太公在通关文牒上盖了印，盖得很快，生怕八戒改主意留下。',
      'Squire Gao stamps a pass for the road west. He does it quickly, in case Bajie should think of staying.',
    ],
    [
      'nine',
      '第二捆落在白虎岭。那一捆我记得，特别沉。全是写给死人的。',
      'The second bundle fell on White Tiger Ridge. I remember it. It was the heavy one. They were all about the dead.',
    ],
    [
      'monk',
      '那就出西门，走吧。悟空，到了那里，先问，再打。',
      'Then we leave by the west gate. Wukong, when we get there: ask first, then hit.',
    ],
  ],
});
