import { _decorator, Label, ProgressBar, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import { SECOND_MS } from '../../data/tuning';
import type { HeroFigures } from '../../rules/combat';
import { GameButton } from '../controls/GameButton';
import { wholePercent } from '../odds/oddsWords';
import { hue } from '../shell/colours';
import { pictures } from '../shell/pictures';
import { duration, words } from '../text/words';

const { ccclass, property } = _decorator;

function percentWords(percent: number): string {
  return `${String(Math.round(percent))}%`;
}

/** One fight has no odds. */
function fallsWords(falls: number, trials: number): string {
  if (trials === 1) return words(falls > 0 ? 'rehearsal.fell' : 'rehearsal.stood');
  return percentWords(wholePercent((100 * falls) / trials));
}

/** One place in the party on trial: who holds it, what he deals and heals, and whether he falls. */
@ccclass('HeroColumn')
export class HeroColumn extends GameButton {
  @property({ type: Sprite, tooltip: 'The ground, which is lit if this differs from the real party' })
  private card: Sprite = null!;
  @property(Sprite) private portrait: Sprite = null!;
  @property(ProgressBar) private damageBar: ProgressBar = null!;
  @property(Label) private damageLabel: Label = null!;
  @property(ProgressBar) private healingBar: ProgressBar = null!;
  @property(Label) private healingLabel: Label = null!;
  @property({ type: Label, tooltip: 'In what share of the trials he falls' }) private fallsLabel: Label = null!;
  @property(Label) private fallTimeLabel: Label = null!;

  /** `isChanged` from the real party. */
  seat(heroId: HeroId, isChanged: boolean): void {
    this.card.spriteFrame = pictures.ui(isChanged ? 'card_chosen' : 'card');
    this.portrait.spriteFrame = pictures.heroPortrait(heroId);
  }

  /** With no figures, it waits for them. */
  show(figures: HeroFigures | undefined, trials: number): void {
    const { damagePercent = 0, healingPercent = 0, falls = 0, meanFallMs = 0 } = figures ?? {};
    const time = duration(Math.round(meanFallMs / SECOND_MS) * SECOND_MS);
    this.damageBar.progress = damagePercent / 100;
    this.healingBar.progress = healingPercent / 100;
    this.damageLabel.string = figures ? percentWords(damagePercent) : '';
    this.healingLabel.string = figures ? percentWords(healingPercent) : '';
    this.fallsLabel.string = figures ? fallsWords(falls, trials) : '';
    this.fallsLabel.color = hue(falls > 0 ? 'red' : 'jade');
    this.fallTimeLabel.string = falls > 0 ? words('rehearsal.falls_at', { time }) : '';
  }
}
