import { _decorator, Animation, Label, Node, Sprite } from 'cc';
import type { HeroId } from '../../data/heroes';
import { SECOND_MS } from '../../data/tuning';
import type { Place } from '../../rules/combat';
import { GlobalThis } from '../../state/GlobalThis';
import { isNewGame } from '../shell/sheets';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { cutInPicture, isLegend } from './legends';

const { ccclass, property } = _decorator;

/** A legend casts every 8 s, and a party may have five. */
const GAP_MS = 25 * SECOND_MS;
const SAME_HERO_GAP_MS = 90 * SECOND_MS;

/** Now and then, as a legend casts, a stroke of the brush crosses the sky with the legend's face and the skill's name. */
@ccclass('CutIn')
export class CutIn extends StateView {
  @property({ type: Animation, tooltip: 'Sweeps the stroke in and out' }) private animation: Animation = null!;
  @property({ type: Node, tooltip: 'All that is seen' }) private stroke: Node = null!;
  @property({ type: Sprite, tooltip: 'The stroke, with the face on it' }) private picture: Sprite = null!;
  @property({ type: Label, tooltip: "The skill's name" }) private nameLabel: Label = null!;

  protected readonly triggers: Triggers = ['BattleStarted', 'PartyChanged'];
  private readonly shownAt = new Map<HeroId, number>();
  private lastAt = -Infinity;

  protected listen(): void {
    GlobalThis.on('SkillCast', ({ by }) => this.cutIn(by), this);
    this.animation.on(Animation.EventType.FINISHED, this.hide, this);
  }

  protected onDisable(): void {
    super.onDisable();
    this.animation.off(Animation.EventType.FINISHED, this.hide, this);
    this.hide();
  }

  /** Keeps the party's pictures at hand, once the first fight has been won without them. */
  protected redraw(): void {
    if (GlobalThis.settings.reducedMotion || isNewGame(GlobalThis.game)) return;
    for (const { id } of GlobalThis.state.party) if (isLegend(id)) cutInPicture(id);
  }

  private cutIn({ side, slot }: Place): void {
    const { party, now } = GlobalThis.state;
    if (side !== 'heroes' || slot >= party.length || GlobalThis.settings.reducedMotion) return;
    const { id } = party[slot];
    const isDue = now - this.lastAt >= GAP_MS && now - (this.shownAt.get(id) ?? -Infinity) >= SAME_HERO_GAP_MS;
    const frame = isDue && isLegend(id) && cutInPicture(id);
    if (!frame) return;
    this.lastAt = now;
    this.shownAt.set(id, now);
    this.picture.spriteFrame = frame;
    this.nameLabel.string = words(`hero.${id}.skill.name`);
    this.stroke.active = true;
    this.animation.play('cut_in');
  }

  private hide(): void {
    this.stroke.active = false;
  }
}
