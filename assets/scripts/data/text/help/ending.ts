export const ENDING_TERMS = {
  'term.ending': [
    '真经\n过了八十一难就是结局，还有你这一路的账。可以跳过，驿站里随时能再看；队伍不等你看完。',
    'The scriptures\nAfter the 81 ordeals comes the ending, with your own journey in figures. You can skip it, and read it at the Inn. The party does not wait for you.',
  ],
  'term.east': [
    '东归\n取了经，原路走回长安，再送行者回花果山。妖王还是那些，规矩全换了，越往东越多；人人遇到的都一样。境界接着往上修。掉落和妖丹同来时，不用再找路引，也没有新的心魔。',
    "The road east\nWith the scriptures won, the road leads back to Chang'an, and on to Wukong's home. The old bosses have new rules, the same for every player, and more of them further on. There are new realms to win. Drops and cores are as on the way west; no passes are asked for, and there are no new rematches.",
  ],
} as const;
