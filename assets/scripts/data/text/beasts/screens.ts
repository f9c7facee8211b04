export const SCREEN_PHRASES = {
  'beasts.holder': ['{role}：{beast}', '{role}: {beast}'],
  'beasts.plain': ['{text}', '{text}'],
  'beasts.on_road': ['上路：{skill}', 'On the road: {skill}'],
  'road_beast.choose': ['点这里挑一只', 'Tap to pick one'],
  'road_beast.none_owned': ['先去山野捉一只', 'First catch one in the wilds'],
  'road_beast.barred': ['守着这个愿，它得留在家里', 'It stays home under this vow'],
  'road_beast.how': [
    '它不挨打，也不耽误干活。伤害的百分比，按全队的每秒伤害算。',
    "It is never hit, and keeps its job. Its damage is a share of the party's DPS.",
  ],

  'breeding.nests': ['兽舍的窝：用了{count}/{most}个', 'Nests in use at the Hut: {count}/{most}'],
  'breeding.due': ['还要{time}', '{time} to go'],
  'breeding.ready': ['幼崽睁眼了', 'The young one is ready'],
  'breeding.box_full': ['兽栏满了，它会等着', 'Box full. It will wait'],
  'breeding.take': ['领走', 'Fetch'],
  'breeding.new_pair': ['再配一对', 'A new pair'],
  'breeding.first': ['这一只', 'One'],
  'breeding.second': ['那一只', 'The other'],
  'breeding.choose': ['点这里挑一只', 'Tap to pick one'],
  'breeding.species': ['幼崽会是', 'The young one will be'],
  'breeding.traits': ['它有两样天性，出自', 'It will have two of these'],
  'breeding.others': ['其余{count}样，每样', 'Each of {count} others'],
  'breeding.cost': ['用{items}，等{time}。两位照常干活。', 'Takes {items}, and {time}. Both keep their jobs.'],
  'breeding.lacking': ['{cost}\n还缺{items}', '{cost}\nLacking: {items}'],
  'breeding.bred_only': ['只有育种才有', 'Only by breeding'],
  'breeding.recipes': [
    '父母各传一样天性，碰上这些就合成一样：',
    'Each parent gives one trait. These make one when they meet:',
  ],
  'breeding.recipe': ['{first}＋{second}＝{trait}', '{first} + {second} = {trait}'],
  'breeding.suggest': ['做个媒', 'Suggest'],
  'breeding.nothing_new': ['眼下哪一对都生不出新花样', 'No free pair could raise anything that you lack'],
  'breeding.pair': ['配对', 'Pair them'],
  'breeding.paired': ['成了，{time}后来领', 'Paired. Come back in {time}'],
  'breeding.parent.title': ['挑一只', 'Pick a Parent'],
  'breeding.prospects': ['这一对有望：{prospects}', 'This pair could raise: {prospects}'],
  'breeding.no_suitor': [
    '没有闲着的灵兽。去山野捉一只，或先领走幼崽。',
    'No beast is free. Catch one in the wilds, or fetch a young one first.',
  ],
  'breeding.young.title': ['添丁', 'A Young One'],
  'breeding.new_species': ['收入图鉴，得到{items}', 'New to the codex: {items}'],
  'breeding.to_box': ['带回兽栏', 'Off to the box'],
} as const;

/** Where the codex sends a player for a species that is only bred. */
export const HINT_PHRASES = {
  'wilds.found.bred': ['只能育种得来。{hint}', 'Only bred. {hint}'],
  'wilds.found.later': ['{land}，通过{stage}后才现身', '{land}, once {stage} is cleared'],
  'hybrid.dragon_turtle': ['一位不会下雨，一位专管摆渡。', 'One parent cannot do rain. The other runs a ferry.'],
  'hybrid.winged_lion': [
    '一位打喷嚏雪崩，一位扇风不认账。',
    'One parent sneezes avalanches. The other denies the wind.',
  ],
} as const;
