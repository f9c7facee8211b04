import { ENCOUNTERS } from '../../../assets/scripts/data/duel/encounters';
import { ACT_IDS, ACTS } from '../../../assets/scripts/data/story/acts';
import { DIRECTIONS } from '../../../assets/scripts/data/story/directions';
import { PLACE_IDS, PLACES, SPOT_IDS, SPOTS, spotsIn, type PlaceId } from '../../../assets/scripts/data/story/maps';
import { QUEST_IDS, QUESTS, type Goal } from '../../../assets/scripts/data/story/quests';
import { SCRIPT, TALK_IDS } from '../../../assets/scripts/data/text/story/script';
import { landingAt, mapIn, newStoryState, tileOf } from '../../../assets/scripts/rules/systems/story';
import { canReachBeside, groundOf, passageAt } from '../../../assets/scripts/rules/world';
import { eachRow, type Case, type Check } from './check';
import { MAZE_CHECK } from './mazes';

/** The characters that there is room for. */
const DIALOGUE_BOX = { zh: 63, en: 150 };
const CHOICE_BUTTON = { zh: 20, en: 60 };

/** The rules start these by name. */
const BUILT_IN_TALKS = ['prologue', 'dragged_back'];

/** A dungeon's guards and gates count as gone. */
function reachedIn(place: PlaceId): Case[] {
  const ids = spotsIn(place);
  const lasting = ids.filter((id) => !SPOTS[id].until || !PLACES[place].prowlers);
  const ground = groundOf(mapIn(place), undefined, lasting.map(tileOf));
  const entrances = ids.filter((id) => 'way' in SPOTS[id]).map((id) => landingAt(newStoryState(), id).tile);
  return ids.map((id) => [`spots.${id}`, entrances.some((tile) => canReachBeside(ground, tile, tileOf(id)))]);
}

function usedTalks(): Set<string | undefined> {
  return new Set([
    ...BUILT_IN_TALKS,
    ...PLACE_IDS.map((id) => PLACES[id].greeting),
    ...Object.values(SPOTS).flatMap((spot) => ('says' in spot ? spot.says : 'way' in spot ? spot.barred : [])),
    ...QUEST_IDS.flatMap((id) => [`${id}_offer`, `${id}_done`]),
    ...Object.values(QUESTS).flatMap(({ goal }) => ('talk' in goal ? goal.talk : [])),
    ...Object.values(QUESTS).flatMap(({ goal }) => ('clues' in goal ? goal.clues.map(([, clue]) => clue) : [])),
    ...Object.values(SPOTS).flatMap((spot) => ('isSealed' in spot ? spot.until : [])),
    ...Object.values(DIRECTIONS).flatMap(({ choices = [], then = [], fight }) => [...choices, ...then, fight?.won]),
  ]);
}

function isSupplied(goal: Goal): boolean {
  if ('place' in goal) return (PLACES[goal.place].prowlers ?? []).some((id) => ENCOUNTERS[id].foes.includes(goal.foe));
  if (goal.kind !== 'collect' || goal.shop) return true;
  const hidden = Object.values(SPOTS).map((spot) => ('holds' in spot ? (spot.holds.items?.[goal.item] ?? 0) : 0));
  return hidden.reduce((sum, count) => sum + count, 0) === goal.count;
}

export const STORY_CHECKS: Check[] = [
  {
    id: 'spot-tiles',
    rule: ['每个地点的 id 唯一，且占一格可走的地', 'Each spot has its own id, and one walkable tile'],
    cases: () =>
      SPOT_IDS.map((id, index) => {
        const map = mapIn(SPOTS[id].place);
        const isPlaced = map.marks.get(id)?.length === 1 && passageAt(map, tileOf(id)) === 'walk';
        return [`spots.${id}`, isPlaced && SPOT_IDS.indexOf(id) === index];
      }),
  },
  {
    id: 'ways',
    rule: ['每条通道都有两端', 'Each way has two ends'],
    cases() {
      const ends = Object.values(SPOTS).flatMap((spot) => ('way' in spot ? spot.way : []));
      return ends.map((way) => [`ways.${way}`, ends.filter((other) => other === way).length === 2]);
    },
  },
  {
    id: 'spots-reached',
    rule: ['出口、宝箱与人物都走得到', 'Each exit, chest and person can be walked to'],
    cases: () => PLACE_IDS.flatMap(reachedIn),
  },
  MAZE_CHECK,
  {
    id: 'act-places',
    rule: ['每张地图属于且只属于一回', 'Each map belongs to one act'],
    cases: () =>
      PLACE_IDS.map((id) => [`places.${id}`, ACT_IDS.filter((act) => ACTS[act].places.includes(id)).length === 1]),
  },
  {
    id: 'verdicts',
    rule: ['查访的线索都问得到，结案时有得选', 'An inquiry has witnesses who can speak, and ends in a choice'],
    cases: () =>
      QUEST_IDS.flatMap((id): Case[] => {
        const { goal } = QUESTS[id];
        if (goal.kind !== 'inquire') return [];
        const canSpeak = goal.clues.every(([witness]) => 'says' in SPOTS[witness] && !SPOTS[witness].after);
        return [[`quests.${id}`, canSpeak && (DIRECTIONS[`${id}_done`]?.choices ?? []).length > 1]];
      }),
  },
  {
    id: 'quest-supplies',
    rule: ['任务要的东西，地图上都有', 'The maps hold what each quest asks for'],
    cases: () => eachRow('quests', QUESTS, (where, { goal }) => [[where, isSupplied(goal)]]),
  },
  {
    id: 'talks-used',
    rule: ['剧本里每段对话都用得上', 'Each talk in the script is used'],
    cases() {
      const used = usedTalks();
      return TALK_IDS.map((id) => [`script.${id}`, used.has(id)]);
    },
  },
  {
    id: 'lines',
    rule: ['台词放得下，选项出自行者之口', 'Each line fits its box, and each choice is Wukong’s'],
    cases() {
      const choices = Object.values(DIRECTIONS).flatMap((direction) => direction.choices ?? []);
      return TALK_IDS.flatMap((id) =>
        SCRIPT[id].map(([who, zh, en], index): Case => {
          const isChoice = index === 0 && choices.includes(id);
          const room = isChoice ? CHOICE_BUTTON : DIALOGUE_BOX;
          const fits = zh.length <= room.zh && en.length <= room.en;
          return [`script.${id}, line ${index + 1}`, fits && (!isChoice || who === 'wukong')];
        }),
      );
    },
  },
];
