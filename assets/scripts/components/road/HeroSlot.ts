import { _decorator, Color, ProgressBar, Sprite } from 'cc';
import { LEADER, type HeroId } from '../../data/heroes';
import { cooldownProgress, type Fighter } from '../../rules/combat';
import { pictures } from '../shell/pictures';
import { FighterView } from './FighterView';

const { ccclass, property } = _decorator;

/** A taller figure is drawn smaller, or it would hide the bars of the hero beyond it. */
const MOST_HEIGHT = 164;
/** The room for the leader's plumes. The back row stands closer together. */
const PLUMES = { front: 44, back: 16 };
/** About a pixel each: the engine rebuilds a bar at every change. */
const COOLDOWN_STEPS = 40;
const COOLING = new Color(170, 160, 146);

/** One of the five places in the party. */
@ccclass('HeroSlot')
export class HeroSlot extends FighterView {
  @property(ProgressBar) private cooldownBar: ProgressBar = null!;
  @property(Sprite) private skillIcon: Sprite = null!;

  private heroId: HeroId | undefined;

  /** An empty slot hides. */
  seat(heroId: HeroId | undefined, row: keyof typeof PLUMES): void {
    this.node.active = heroId !== undefined;
    if (heroId === undefined) return;
    const picture = pictures.hero(heroId);
    const mostHeight = MOST_HEIGHT + (heroId === LEADER ? PLUMES[row] : 0);
    this.figure.setPicture(picture, Math.min(mostHeight / picture.rect.height, 1), heroId);
    if (heroId === this.heroId) return;
    this.heroId = heroId;
    this.skillIcon.spriteFrame = pictures.skill(heroId);
    this.figure.enter();
  }

  show(fighter: Fighter, now: number): void {
    const progress = cooldownProgress(fighter, now);
    this.showFighter(fighter, now);
    this.cooldownBar.progress = Math.floor(progress * COOLDOWN_STEPS) / COOLDOWN_STEPS;
    // Dimmed and not greyed: greying takes another material, and so a draw call.
    this.skillIcon.color = progress < 1 ? COOLING : Color.WHITE;
  }
}
