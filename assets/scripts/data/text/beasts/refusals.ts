export const REFUSAL_PHRASES = {
  'refusal.no_hut': ['先在洞府盖一间兽舍', 'Build a Hut at the base first'],
  'refusal.nests_taken': ['窝都占着，先领走幼崽', 'Every nest is taken. Fetch a young one first'],
  'refusal.takes_two': ['这事得两只', 'It takes two'],
  'refusal.nesting_already': ['它已经有一窝要带了', 'It has a nest to look after already'],
  'refusal.no_such_nest': ['这个窝是空的', 'That nest is empty'],
  'refusal.young_not_ready': ['幼崽还没睁眼', 'The young one has not opened its eyes yet'],
  'refusal.no_room_for_young': [
    '兽栏满了，先放生一只。幼崽会在窝里等',
    'The box is full: set one free. The young one will wait',
  ],
} as const;
