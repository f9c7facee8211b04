import type { SpotId } from '../../../../assets/scripts/data/story/maps';
import { QUEST_IDS } from '../../../../assets/scripts/data/story/quests';
import type { TalkId } from '../../../../assets/scripts/data/text/story/script';
import type { Game } from '../../../../assets/scripts/rules';
import { moveTo } from '../../../../assets/scripts/rules/systems/story/talks';
import { type Detour, TO_STORY } from '../Tourist';

/** Every quest before this one is done, and the party stands beside a spot. */
function upTo(quest: (typeof QUEST_IDS)[number], spot: SpotId) {
  return ({ state: { story } }: Game) => {
    const done = QUEST_IDS.slice(0, QUEST_IDS.indexOf(quest));
    story.heard = ['prologue', 'delivered', ...done.flatMap((id): TalkId[] => [`${id}_offer`, `${id}_done`])];
    Object.assign(story, { mode: 'explore', talks: [], line: 0, tracked: null });
    moveTo(story, spot);
  };
}

export const STORY_DETOURS: Detour[] = [
  [upTo('no_sender', 'yard_rain'), [`${TO_STORY} Exploring/Use`]],
  [upTo('golden_queen', 'foot_bell'), [`${TO_STORY} Exploring/Use Journal`]],
  [upTo('listening_room', 'falls_out'), [TO_STORY]],
];
