import type { LandmarkId } from '../../../../assets/scripts/data/guide/lessons';
import { script, type ComponentLayout, type FileLayout } from '../../language';
import { amended } from '../amend';

/** Enter presses a popup's landmark, so none has one whose main action cannot be undone, such as a rebirth. */
const LANDMARKS: [file: string, button: string, id: LandmarkId][] = [
  ['Main', 'Hold', 'hold'],
  ['Main', 'Gourd', 'gourd'],
  ['PartyRow', 'Open', 'bench'],
  ['TrainingRow', 'TrainButton', 'train_one'],
  ['HeroPanel', 'TrainAllButton', 'train_all'],
  ['HeroPanel', 'AutoButton', 'auto_train'],
  ['WarehousePanel', 'Best', 'wear_best'],
  ['LeaderPanel', 'Recommend', 'learn'],
  ['StoryPanel', 'Enter', 'enter_story'],
  ['OfflineRewardPopup', 'Collect', 'main'],
  ['DailyPopup', 'SignIn', 'sign_in'],
  ['DailyPopup', 'ClaimAll', 'main'],
  ['AchievementPopup', 'ClaimAll', 'main'],
  ['RecruitPopup', 'Draw1', 'draw'],
  ['RealmPopup', 'BreakThrough', 'break_through'],
  ['SweepPopup', 'One', 'sweep_once'],
  ['TalentPopup', 'Learn', 'main'],
  ['GearPopup', 'BestHero', 'main'],
  ['LandsPopup', 'Go', 'main'],
  ['BeastsPopup', 'Move', 'main'],
  ['BuildingPopup', 'Collect', 'main'],
  ['OfferRow', 'Act', 'main'],
  ['ListPopup', 'Main', 'main'],
  ['ChoicePopup', 'Main', 'main'],
];

export function landmark(id: LandmarkId): ComponentLayout {
  return script('Landmark', { landmark: id });
}

export function withLandmarks(file: FileLayout): FileLayout {
  return LANDMARKS.filter(([name]) => name === file.name).reduce(
    (marked, [, button, id]) =>
      amended(marked, button, (found) => ({ ...found, components: [...(found.components ?? []), landmark(id)] })),
    file,
  );
}
