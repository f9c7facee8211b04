import { ACT_IDS, ACTS } from '../../../assets/scripts/data/story/acts';
import { PLACE_IDS, PLACES, SPOTS, spotsIn } from '../../../assets/scripts/data/story/maps';
import { QUEST_IDS, QUESTS } from '../../../assets/scripts/data/story/quests';
import { translate } from '../../../assets/scripts/data/text';
import type { Row } from '../output';
import { names } from './names';

function questRows(): Row[] {
  return QUEST_IDS.map((id) => {
    const { act, isMain = false, needs = null, giver, goal, reward } = QUESTS[id];
    const items = Object.entries(reward.items ?? {}).map(([item, count]) => `${item} ×${count}`);
    return {
      id,
      ...names(`quest.${id}.name`),
      act,
      stage: ACTS[act].gate?.stage ?? null,
      main: isMain,
      kind: goal.kind,
      goal: translate('en', `quest.${id}.goal`),
      giver,
      needs,
      exp: reward.exp ?? 0,
      goldMinutes: reward.goldMinutes ?? 0,
      items: items.join(', '),
      companion: reward.companion ?? null,
      recipe: reward.recipe ?? null,
    };
  });
}

function placeRows(): Row[] {
  return PLACE_IDS.map((id) => {
    const { rows, prowlers, maze = null } = PLACES[id];
    const count = (field: string): number => spotsIn(id).filter((spot) => field in SPOTS[spot]).length;
    return {
      id,
      ...names(`place.${id}.name`),
      act: ACT_IDS.find((act) => ACTS[act].places.includes(id)) ?? null,
      town: !prowlers,
      maze,
      width: rows[0].length,
      height: rows.length,
      people: count('who'),
      chests: count('holds'),
      ways: count('way'),
    };
  });
}

export const STORY_TABLES = [
  { name: 'quests', description: "the story's quests, with their goals and rewards", rows: questRows },
  { name: 'places', description: "the story's towns and dungeon floors", rows: placeRows },
];
