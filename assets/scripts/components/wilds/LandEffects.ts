import { _decorator, Component, Node, Prefab, UITransform, Vec3 } from 'cc';
import { blow, COMMON, FAMILIES, type Visual } from '../../data/visuals';
import { familyOf, LAND_LOOKS, STRIKE_LOOKS, WEAPON_TRAILS } from '../../data/wilds/visuals';
import type { GameEvent } from '../../rules';
import { companionOf, elementOf, findAt, weaponInHand, type Trip, type Who } from '../../rules/systems/wilds';
import type { Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { EffectLayer } from '../effects/EffectLayer';
import type { Spot } from '../effects/posing';
import { FloatingWord } from '../effects/FloatingWord';
import { Pool } from '../shell/Pool';
import { viewOf } from '../shell/spawn';
import { words } from '../text/words';
import type { MapView } from '../world/MapView';
import { Gestures } from './Gestures';
import { LandNumbers } from './LandNumbers';
import { bossSpotAt, spotAt, spotOf } from './spots';

const { ccclass, property } = _decorator;

/** A wide strike is drawn on only so many of its tiles, evenly, to leave sprites for the rest of the fight. */
const MOST = { captions: 4, tiles: 25 };
/** From the feet. Over a companion's head, one would be in its foe's face. */
const CAPTION_RISES = { over: 160, under: -110 };

type Event<Type> = Extract<GameEvent, { type: Type }>;

function blowLook(trip: Trip, who: Who): Visual {
  const beast = typeof who === 'number' ? trip.roamers[who] : companionOf(trip);
  if (who !== 'hero' && beast) return blow('claws', familyOf(elementOf(beast)));
  const weapon = weaponInHand(GlobalThis.state);
  return blow(weapon ? WEAPON_TRAILS[weapon] : 'staff', 'metal');
}

/** What is seen of a land's events. Strokes and numbers stay where they happened while the camera moves on. */
@ccclass('LandEffects')
export class LandEffects extends Component {
  @property({ type: Node, tooltip: 'Moves with the map, and holds the strokes and the numbers' })
  private ground: Node = null!;
  @property({ type: EffectLayer, tooltip: 'Blows, strikes and healing' }) private strokes: EffectLayer = null!;
  @property({ type: LandNumbers, tooltip: 'Damage' }) private numbers: LandNumbers = null!;
  @property({ type: Prefab, tooltip: 'A few words that float and fade' }) private captionPrefab: Prefab = null!;

  readonly gestures = new Gestures();
  declare private captions: Pool<FloatingWord>;

  follow(map: MapView): void {
    this.ground.setPosition(viewOf(this.node, UITransform).convertToNodeSpaceAR(map.origin));
  }

  protected onLoad(): void {
    this.captions = new Pool(this.captionPrefab, FloatingWord, this.node);
  }

  protected onEnable(): void {
    const proclaim = (text: string, look: Visual, spot: Spot): void => {
      this.strokes.play(look, spot);
      this.caption(text, spot);
    };
    this.inLand('WildsSwung', (event, trip) => this.showSwing(event, trip));
    this.inLand('WildsBlow', (event) => this.showBlow(event));
    this.inLand('WildsCast', (event, trip) => this.showCast(event, trip));
    this.inLand('StrikeLanded', ({ tiles, move }) => this.showStrike(tiles, STRIKE_LOOKS[move]));
    this.inLand('WildsHealed', ({ who }, trip) => this.strokes.play(COMMON.heal, spotOf(trip, who)));
    this.inLand('Gathered', ({ at, haul }) =>
      proclaim(`${words(`item.${haul.item}.name`)} +${haul.count}`, COMMON.dust, spotAt(at)),
    );
    this.inLand('BundleFetched', ({ at }) => this.strokes.play(LAND_LOOKS.caught, spotAt(at)));
    this.inLand('BeastCaught', ({ at }) => proclaim(words('wilds.caught'), LAND_LOOKS.caught, spotAt(at)));
    this.inLand('BeastBrokeFree', ({ at }) => proclaim(words('wilds.broke_free'), COMMON.shatter, spotAt(at)));
    this.inLand('RareLured', ({ at }) => proclaim(words('haunt.appears'), LAND_LOOKS.lured, spotAt(at)));
    this.inLand('BeastRanOff', ({ at }) => this.strokes.play(COMMON.smoke, spotAt(at)));
    this.inLand('LandBossRallied', ({ at }) => proclaim(words('wilds.rallied'), LAND_LOOKS.rallied, bossSpotAt(at)));
    this.inLand('FeastSpoilt', ({ at }) => proclaim(words('overlord.spoilt'), LAND_LOOKS.spoilt, bossSpotAt(at)));
    this.inLand('LandBossBeaten', ({ at }) => this.strokes.play([...COMMON.heavy, ...COMMON.smoke], bossSpotAt(at)));
  }

  protected onDisable(): void {
    GlobalThis.off(this);
  }

  protected onDestroy(): void {
    this.captions.destroy();
  }

  /** An event is passed on after the rules have finished, by when the trip may be over. */
  private inLand<Type extends GameEvent['type']>(type: Type, show: (event: Event<Type>, trip: Trip) => void): void {
    const listener = (event: unknown): void => {
      const { trip } = GlobalThis.state.wilds;
      if (trip) show(event as Event<Type>, trip);
    };
    GlobalThis.on(type, listener, this);
  }

  private showSwing({ who, at }: Event<'WildsSwung'>, trip: Trip): void {
    this.gestures.lunge(who, at, GlobalThis.state.now);
    this.strokes.play(findAt(trip.land, at) ? LAND_LOOKS.chips : blowLook(trip, who), spotOf(trip, who), spotAt(at));
  }

  private showBlow({ who, at, amount, advantage }: Event<'WildsBlow'>): void {
    if (!GlobalThis.settings.reducedMotion) this.gestures.flinch(who, GlobalThis.state.now);
    const dealt = advantage ? 'great' : 'blow';
    this.numbers.show(amount, typeof who === 'number' ? dealt : 'wound', spotAt(at));
  }

  private showCast({ who, move, element }: Event<'WildsCast'>, trip: Trip): void {
    const spot = spotOf(trip, who);
    this.strokes.play(FAMILIES[familyOf(element)].blessing, spot);
    this.caption(words(`wilds.cast.${move}.name`), spot, who === 'pet');
  }

  private showStrike(tiles: readonly Tile[], look: Visual): void {
    const stride = Math.ceil(tiles.length / MOST.tiles);
    for (let index = 0; index < tiles.length; index += stride) this.strokes.play(look, spotAt(tiles[index]));
  }

  /** Captions are in the screen's space, so that they keep inside its edges. */
  private caption(text: string, { x, y, height }: Spot, isUnder = false): void {
    const caption = this.captions.takeAtMost(MOST.captions);
    const { position } = this.ground;
    const from = new Vec3(
      position.x + x,
      position.y + y + (isUnder ? CAPTION_RISES.under : Math.max(height, CAPTION_RISES.over)),
    );
    caption.float(text, from, () => this.captions.put(caption));
  }
}
