import { _decorator, Component } from 'cc';
import { LANDMARK_IDS, type LandmarkId } from '../../data/guide/lessons';
import { GameButton } from '../controls/GameButton';
import { dropdown } from '../shell/dropdown';
import { viewOf } from '../shell/spawn';

const { ccclass, property, requireComponent } = _decorator;

const showing: Landmark[] = [];

/** Marks a button, so that the guide can point at it or press it, whichever prefab it is in. */
@ccclass('Landmark')
@requireComponent(GameButton)
export class Landmark extends Component {
  @property({ type: dropdown(LANDMARK_IDS), tooltip: 'What the guide calls it. "main" only lets Enter press it' })
  private landmark: LandmarkId = 'main';

  /** The first of that id to have appeared, if any is showing. */
  static showing(id: LandmarkId): Landmark | undefined {
    return showing.find(({ landmark }) => landmark === id);
  }

  get button(): GameButton {
    return viewOf(this.node, GameButton);
  }

  protected onEnable(): void {
    showing.push(this);
  }

  protected onDisable(): void {
    showing.splice(showing.indexOf(this), 1);
  }
}
