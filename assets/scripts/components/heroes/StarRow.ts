import { _decorator, Component, Sprite } from 'cc';
import { pictures } from '../shell/pictures';

const { ccclass, property } = _decorator;

/** A hero's stars, with an outline for each that is still to earn. */
@ccclass('StarRow')
export class StarRow extends Component {
  @property({ type: [Sprite], tooltip: 'One for each star that a hero can earn, lit in order' })
  private stars: Sprite[] = [];

  show(earned: number): void {
    this.stars.forEach((star, index) => {
      star.spriteFrame = pictures.from('skills', index < earned ? 'star' : 'star_empty');
    });
  }
}
