import { _decorator, Node, Prefab, type Vec2 } from 'cc';
import type { HeroId } from '../../data/heroes';
import { sittingOut } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { OddsShift } from '../odds/OddsShift';
import { openPopupAbout } from '../popups/openPopup';
import { requests } from '../shell/requests';
import { StateView, type Triggers } from '../shell/StateView';
import { placing, ROAD_LINEUP, type Lineup } from './lineups';
import { PlacePopup } from './PlacePopup';
import { PlaceToken } from './PlaceToken';

const { ccclass, property } = _decorator;

/** A party in its two rows. A hero is dropped on a place, or picked after a tap on it. */
@ccclass('LineupBoard')
export class LineupBoard extends StateView {
  @property({ type: [PlaceToken], tooltip: 'One for each place, the front first' }) private tokens: PlaceToken[] = [];
  @property({ type: Node, tooltip: 'What the rows mean' }) private captions: Node = null!;
  @property({ type: OddsShift, tooltip: "Takes the captions' place while a hero is held over a place" })
  private odds: OddsShift = null!;
  @property({ type: Prefab, tooltip: 'Opens on a tap on a place' }) private placePopup: Prefab = null!;

  protected readonly triggers: Triggers = ['StatsChanged', 'HeroJoined'];
  private lineup = ROAD_LINEUP;

  protected onLoad(): void {
    this.tokens.forEach(({ button }, place) => {
      button.onPress(() => openPopupAbout(this.placePopup, PlacePopup, (popup) => popup.choose(this.lineup, place)));
    });
  }

  show(lineup: Lineup): void {
    this.lineup = lineup;
    this.redraw();
  }

  hover(heroId: HeroId, point: Readonly<Vec2>): void {
    const place = this.placeFor(heroId, point);
    this.mark(place);
    if (place >= 0) this.odds.show(placing(this.lineup, heroId, place), this.lineup.fixture?.(GlobalThis.state));
  }

  drop(heroId: HeroId, point: Readonly<Vec2>): void {
    const place = this.placeFor(heroId, point);
    if (place >= 0 && !GlobalThis.dispatch(placing(this.lineup, heroId, place))) requests.emit({ type: 'Tapped' });
  }

  rest(): void {
    this.mark(-1);
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const heroIds = this.lineup.heroIds(state);
    const sitting = sittingOut(state, heroIds);
    this.tokens.forEach((token, place) => {
      token.node.active = place < heroIds.length;
      if (token.node.active) token.show(heroIds[place], state.party[place].level, sitting.includes(heroIds[place]));
    });
  }

  /** The place under the point, unless it is empty or his already; or else -1. */
  private placeFor(heroId: HeroId, point: Readonly<Vec2>): number {
    return this.tokens.findIndex(({ node, grip }) => node.active && grip.heroId !== heroId && grip.isUnder(point));
  }

  private mark(marked: number): void {
    this.tokens.forEach(({ glow }, place) => (glow.active = place === marked));
    this.captions.active = marked < 0;
    this.odds.node.active = marked >= 0;
  }
}
