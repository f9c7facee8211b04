import { _decorator, Label, Sprite } from 'cc';
import { ACHIEVEMENTS, type AchievementId } from '../../data/daily/achievements';
import type { GameState } from '../../rules/core';
import { familyProgress, isClaimed } from '../../rules/systems/daily';
import { pictures } from '../shell/pictures';
import { words } from '../text/words';
import { GoalRow } from './GoalRow';

const { ccclass, property } = _decorator;

@ccclass('AchievementRow')
export class AchievementRow extends GoalRow {
  @property(Sprite) private medal: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;

  show(state: GameState, id: AchievementId): void {
    const achievement = ACHIEVEMENTS[id];
    this.medal.spriteFrame = pictures.medal(id);
    this.nameLabel.string = words(`achievement.${id}.name`);
    this.showGoal({
      ...achievement,
      reached: familyProgress(state, achievement.family),
      claimed: isClaimed(state, id),
      claim: { type: 'ClaimAchievement', achievement: id },
    });
  }
}
