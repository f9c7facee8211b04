import { _decorator, Label } from 'cc';
import { TASK_PRIZES, TASKS } from '../../data/daily/days';
import type { GameState } from '../../rules/core';
import { taskProgress } from '../../rules/systems/daily';
import { words } from '../text/words';
import { GoalRow } from './GoalRow';

const { ccclass, property } = _decorator;

@ccclass('TaskRow')
export class TaskRow extends GoalRow {
  @property(Label) private hintLabel: Label = null!;

  show(state: GameState, place: number): void {
    const task = state.daily.tasks[place];
    const { id, claimed } = task;
    this.hintLabel.string = words(`task.${id}.hint`);
    this.showGoal({
      family: id,
      goal: TASKS[id].goal,
      reached: taskProgress(state, task),
      prize: TASK_PRIZES[place],
      claimed,
      claim: { type: 'ClaimTask', task: id },
    });
  }
}
