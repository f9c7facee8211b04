import { _decorator, Component, Label, Node, Sprite, tween, Tween, UIOpacity, Vec3 } from 'cc';
import { TRAITS, type Nature } from '../../data/beasts/traits';
import { SPECIES } from '../../data/wilds/species';
import type { GameEvent } from '../../rules';
import { GlobalThis } from '../../state/GlobalThis';
import { words } from '../text/words';
import { speciesFigure } from './beastPictures';
import { traitName } from './traitWords';

const { ccclass, property } = _decorator;

type CastKind = Extract<GameEvent, { type: 'BeastCast' }>['kind'];

const REST = new Vec3();
const POUNCE = new Vec3(70, 46);

/** Its skill, or against a boss the traits that come into play, if any do. */
function captionOf({ species, traits }: Nature, kind: CastKind): string {
  const working = traits.filter((id) =>
    kind === 'heckle' ? TRAITS[id].heckles : kind === 'boss_skill' && TRAITS[id].adds,
  );
  return working.length > 0 ? working.map(traitName).join('\n') : words(`move.${SPECIES[species].skill}.name`);
}

/** The beast at the party's heels. */
@ccclass('RoadBeastView')
export class RoadBeastView extends Component {
  @property({ type: Node, tooltip: 'Holds the picture, and pounces' }) private body: Node = null!;
  @property({ type: Sprite, tooltip: 'Its figure, which breathes' }) private picture: Sprite = null!;
  @property({ type: Node, tooltip: 'Shown only while there is a figure over it' }) private shadow: Node = null!;
  @property({ type: Label, tooltip: 'Names what it has just done' }) private caption: Label = null!;
  @property({ type: UIOpacity, tooltip: 'Of the caption' }) private captionOpacity: UIOpacity = null!;

  private nature: Nature | undefined;

  protected onEnable(): void {
    const breath = tween<Node>()
      .to(0.6, { scale: new Vec3(0.98, 1.04, 1) }, { easing: 'sineInOut' })
      .to(0.6, { scale: new Vec3(1, 1, 1) }, { easing: 'sineInOut' });
    tween(this.picture.node).repeatForever(breath).start();
    this.body.setPosition(REST);
    this.caption.node.active = false;
  }

  protected onDisable(): void {
    for (const target of [this.body, this.picture.node, this.captionOpacity]) Tween.stopAllByTarget(target);
  }

  /** With none, the place is empty. It may be called in every frame. */
  show(nature: Nature | undefined): void {
    this.picture.spriteFrame = nature ? speciesFigure(nature.species) : null;
    this.shadow.active = this.picture.spriteFrame !== null;
    this.nature = nature;
  }

  act(kind: CastKind): void {
    if (!this.nature) return;
    this.announce(captionOf(this.nature, kind));
    if (GlobalThis.settings.reducedMotion) return;
    Tween.stopAllByTarget(this.body);
    tween(this.body)
      .to(0.14, { position: POUNCE, angle: 12 }, { easing: 'quadOut' })
      .to(0.1, { position: new Vec3(POUNCE.x * 1.4, 0), angle: -8 }, { easing: 'quadIn' })
      .delay(0.15)
      .to(0.3, { position: REST, angle: 0 }, { easing: 'sineInOut' })
      .start();
  }

  private announce(text: string): void {
    this.caption.string = text;
    this.caption.node.active = true;
    this.captionOpacity.opacity = 255;
    Tween.stopAllByTarget(this.captionOpacity);
    tween(this.captionOpacity)
      .delay(1.1)
      .to(0.3, { opacity: 0 })
      .call(() => (this.caption.node.active = false))
      .start();
  }
}
