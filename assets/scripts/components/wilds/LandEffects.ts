import { _decorator, Component, Node, Prefab, Sprite, tween, UIOpacity, UITransform, Vec3, type SpriteFrame } from 'cc';
import type { GameEvent } from '../../rules';
import { type Who } from '../../rules/systems/wilds';
import type { Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { FloatingNumber, type NumberKind } from '../road/FloatingNumber';
import { pictures } from '../shell/pictures';
import { Pool } from '../shell/Pool';
import { viewOf } from '../shell/spawn';
import { words } from '../text/words';
import type { MapView } from '../world/MapView';
import { centreOf } from '../world/space';
import { Gestures } from './Gestures';
import { controlPicture } from './wildsPictures';

const { ccclass, property } = _decorator;

const MOST = { numbers: 10, bursts: 60 };
const BURST_SECONDS = 0.4;
const HEIGHTS = { burst: 24, number: 84, caption: 130 };
const ORIGIN: Tile = { x: 0, y: 0 };

/** Numbers and bursts over a land. They stay where they happened while the camera moves on. */
@ccclass('LandEffects')
export class LandEffects extends Component {
  @property(Prefab) private numberPrefab: Prefab = null!;
  @property(Prefab) private burstPrefab: Prefab = null!;
  @property(Node) private numberLayer: Node = null!;
  @property(Node) private burstLayer: Node = null!;

  readonly gestures = new Gestures();
  private numbers: Pool<FloatingNumber> | undefined;
  private bursts: Pool<Sprite> | undefined;

  /** This node and the map share their parent's centre. */
  follow(map: MapView): void {
    this.node.setPosition(viewOf(map.node, UITransform).convertToNodeSpaceAR(map.pointOf(ORIGIN)));
  }

  protected onLoad(): void {
    this.numbers = new Pool(this.numberPrefab, FloatingNumber, this.numberLayer);
    this.bursts = new Pool(this.burstPrefab, Sprite, this.burstLayer);
  }

  protected onEnable(): void {
    GlobalThis.on('WildsSwung', this.showSwing, this);
    GlobalThis.on('WildsBlow', this.showBlow, this);
    GlobalThis.on('StrikeLanded', this.showStrike, this);
    GlobalThis.on('WildsHealed', ({ who }) => this.showHealing(who), this);
    GlobalThis.on('WildsCast', ({ at, move }) => this.float(words(`move.${move}.name`), 'caption', at), this);
    GlobalThis.on('Gathered', this.showHaul, this);
    GlobalThis.on('BeastCaught', ({ at }) => this.proclaim(words('wilds.caught'), 'fx_heal', at), this);
    GlobalThis.on('BeastBrokeFree', ({ at }) => this.proclaim(words('wilds.broke_free'), 'fx_puff', at), this);
    GlobalThis.on('LandBossRallied', ({ at }) => this.proclaim(words('wilds.rallied'), 'fx_boss_aura', at), this);
    GlobalThis.on('RareLured', ({ at }) => this.proclaim(words('haunt.appears'), 'fx_heal', at), this);
    GlobalThis.on('FeastSpoilt', ({ at }) => this.proclaim(words('overlord.spoilt'), 'fx_puff', at), this);
    GlobalThis.on('BeastRanOff', ({ at }) => this.burst(pictures.ui('fx_puff'), at, 0.7), this);
    GlobalThis.on('LandBossBeaten', ({ at }) => this.burst(pictures.ui('fx_puff'), at, 1.8), this);
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  protected onDestroy(): void {
    this.numbers?.destroy();
    this.bursts?.destroy();
  }

  private showSwing({ who, at }: Extract<GameEvent, { type: 'WildsSwung' }>): void {
    this.gestures.lunge(who, at, GlobalThis.state.now);
    this.burst(pictures.ui(who === 'hero' ? 'fx_slash' : 'fx_spark'), at, 0.65);
  }

  private showBlow({ who, at, amount, advantage }: Extract<GameEvent, { type: 'WildsBlow' }>): void {
    if (!GlobalThis.settings.reducedMotion) this.gestures.flinch(who, GlobalThis.state.now);
    const dealt = advantage ? 'skill' : 'blow';
    this.float(String(amount), typeof who === 'number' ? dealt : 'wound', at);
  }

  private showStrike({ tiles, element }: Extract<GameEvent, { type: 'StrikeLanded' }>): void {
    for (const tile of tiles) this.burst(controlPicture(`strike_${element}`), tile, 1);
  }

  private showHealing(who: Who): void {
    const { trip } = GlobalThis.state.wilds;
    if (trip)
      this.burst(pictures.ui('fx_heal'), (typeof who === 'number' ? trip.roamers[who] : trip.hero).walker.to, 1);
  }

  private showHaul({ at, haul }: Extract<GameEvent, { type: 'Gathered' }>): void {
    this.burst(pictures.ui('fx_puff'), at, 0.6);
    this.float(`${words(`item.${haul.item}.name`)} +${haul.count}`, 'caption', at);
  }

  private proclaim(text: string, picture: string, at: Tile): void {
    this.burst(pictures.ui(picture), at, 1);
    this.float(text, 'caption', at);
  }

  private pointOver(tile: Tile, height: number): Vec3 {
    const [point, origin] = [centreOf(tile), centreOf(ORIGIN)];
    return new Vec3(point.x - origin.x, point.y - origin.y + height);
  }

  private float(text: string, kind: NumberKind, at: Tile): void {
    const number = this.numbers?.takeAtMost(MOST.numbers);
    const from = this.pointOver(at, kind === 'caption' ? HEIGHTS.caption : HEIGHTS.number);
    number?.float(text, kind, from, () => this.numbers?.put(number));
  }

  private burst(frame: SpriteFrame, at: Tile, size: number): void {
    const sprite = this.bursts?.takeAtMost(MOST.bursts);
    if (!sprite) return;
    const opacity = viewOf(sprite.node, UIOpacity);
    sprite.spriteFrame = frame;
    opacity.opacity = 255;
    sprite.node.setPosition(this.pointOver(at, HEIGHTS.burst));
    sprite.node.setScale(size * 0.6, size * 0.6, 1);
    tween(opacity).to(BURST_SECONDS, { opacity: 0 }, { easing: 'quadIn' }).start();
    tween(sprite.node)
      .to(BURST_SECONDS, { scale: new Vec3(size, size, 1) }, { easing: 'backOut' })
      .call(() => this.bursts?.put(sprite))
      .start();
  }
}
