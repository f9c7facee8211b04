import type { SpotId } from '../../../assets/scripts/data/story/maps';
import type { QuestId } from '../../../assets/scripts/data/story/quests';
import type { TalkId } from '../../../assets/scripts/data/text/story/script';
import { nextStop } from '../../../assets/scripts/rules/systems/story/guide';
import { moveTo } from '../../../assets/scripts/rules/systems/story/talks';
import { storyAfter } from './journey';

// Each leaves out the winch, which the side passage goes round.
const IN_THE_HALL: TalkId[] = ['wrong_ox_offer', 'wrong_ox_done', 'head_clerk_offer', 'toll_won'];
const IN_THE_DEN: TalkId[] = [...IN_THE_HALL, 'snake_won', 'head_clerk_done', 'first_bundle_offer'];
const IN_ACT_TWO: TalkId[] = [
  ...IN_THE_DEN,
  'wolf_won',
  'bear_won',
  'first_bundle_done',
  'ridge_arrival',
  'home_for_supper_offer',
  'home_for_supper_done',
  'dressing_room_offer',
];

it.each<[string, TalkId[], SpotId, QuestId, SpotId]>([
  ['to the guard before the goal', IN_THE_HALL.slice(0, -1), 'hall_up', 'head_clerk', 'toll'],
  ['past a winch that was skipped on the floor above', IN_THE_DEN, 'den_nine', 'first_bundle', 'wolf'],
  ['past a winch that was skipped an act ago', IN_ACT_TWO, 'mouth_up', 'dressing_room', 'bone_bell'],
  [
    'back an act for a quest that lies there',
    [...IN_ACT_TWO, 'cloud_ladder_offer'],
    'hall_up',
    'cloud_ladder',
    'ladder_top',
  ],
])('"Lead on" leads %s', (_, heard, from, quest, spot) => {
  const { state } = storyAfter(heard);
  moveTo(state.story, from);
  expect(nextStop(state, quest)).toEqual({ spot });
});
