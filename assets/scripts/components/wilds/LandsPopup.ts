import { _decorator, Label, Node, Prefab, Sprite, UITransform } from 'cc';
import { LAND_IDS, LANDS, type LandId } from '../../data/wilds/lands';
import { SPECIES_IDS } from '../../data/wilds/species';
import { bossOf, hasCome, homeOf, isLandOpen, stirringLands, surveyOf } from '../../rules/systems/wilds';
import { markOf, type Tile } from '../../rules/world';
import { GlobalThis } from '../../state/GlobalThis';
import { openList } from '../base/ListPopup';
import { beastPortrait } from '../beasts/beastPictures';
import { TextButton } from '../controls/TextButton';
import { pictures } from '../shell/pictures';
import { StateView } from '../shell/StateView';
import { setProse } from '../text/prose';
import { countdown, listed, words } from '../text/words';
import { beastName } from './beastWords';
import { LandPin } from './LandPin';
import { rumourListing } from './rumourListing';

const { ccclass, property } = _decorator;

function bossLine(land: LandId): string {
  const { wilds, now } = GlobalThis.state;
  const leftMs = (wilds.bossBackAt[land] ?? 0) - now;
  const values = { beast: beastName(bossOf(GlobalThis.state, land)), time: countdown(leftMs) };
  return words(leftMs > 0 ? 'wilds.lands.boss_away' : 'wilds.lands.boss', values);
}

function factsOf(land: LandId): string {
  const { codex, chests } = GlobalThis.state.wilds;
  const natives = SPECIES_IDS.filter((kind) => homeOf(kind) === land);
  const items = surveyOf(land).finds.flatMap((find) => (find.kind === 'node' ? [find.item] : []));
  return words('wilds.lands.facts', {
    level: LANDS[land].level,
    caught: natives.filter((kind) => codex.includes(kind)).length,
    species: natives.length,
    chests: chests.filter((id) => id.startsWith(land)).length,
    boss: bossLine(land),
    items: listed(items.filter((item, at) => items.indexOf(item) === at).map((item) => words(`item.${item}.name`))),
  });
}

/** The map of the lands, and the chart of one: its boss, its unopened chests, its haunt, a bundle and the player. */
@ccclass('LandsPopup')
export class LandsPopup extends StateView {
  @property({ type: [LandPin], tooltip: 'One for each land' }) private pins: LandPin[] = [];
  @property(Sprite) private chart: Sprite = null!;
  @property(UITransform) private chartBox: UITransform = null!;
  @property({ type: [Node], tooltip: 'As many as a land has chests' }) private chestMarks: Node[] = [];
  @property(Sprite) private bossMark: Sprite = null!;
  @property({ type: Node, tooltip: 'Where the rare beast is lured' }) private hauntMark: Node = null!;
  @property({ type: Node, tooltip: 'Where a haul was dropped' }) private bundleMark: Node = null!;
  @property({ type: TextButton, tooltip: 'Opens what is known of the overlord and the rare beast' })
  private rumoursButton: TextButton = null!;
  @property({ type: Prefab, tooltip: 'The list that shows them' }) private listPopup: Prefab = null!;
  @property(Node) private heroMark: Node = null!;
  @property(Label) private blurb: Label = null!;
  @property(Label) private facts: Label = null!;
  @property(TextButton) private goButton: TextButton = null!;

  protected readonly showsTime = true;
  private chosen: LandId = LAND_IDS[0];

  protected listen(): void {
    const { state } = GlobalThis;
    const [news = state.wilds.trip?.land] = stirringLands(state);
    this.chosen = news ?? this.chosen;
  }

  protected redraw(): void {
    const { state } = GlobalThis;
    const { chosen } = this;
    for (const { land, button } of this.pins) {
      const look = isLandOpen(state, land) ? 'paper' : 'disabled';
      button.show(words(`land.${land}.name`), land === chosen ? 'jade' : look);
      button.onPress(() => this.choose(land));
    }
    this.blurb.string = words(`land.${chosen}.blurb`);
    setProse(this.facts, factsOf(chosen));
    this.drawChart();
    this.rumoursButton.show(words('rumours.title'), hasCome(state, LANDS[chosen].rare) ? 'jade' : 'paper');
    this.rumoursButton.onPress(() => this.openRumours());
    if (isLandOpen(state, chosen)) {
      this.goButton.show(words(state.wilds.trip?.land === chosen ? 'wilds.lands.camp' : 'wilds.lands.go'), 'red');
    } else {
      const { boss } = LANDS[LAND_IDS[LAND_IDS.indexOf(chosen) - 1]];
      this.goButton.show(words('wilds.lands.locked', { beast: beastName(boss) }), 'disabled');
    }
    this.goButton.onPress(() => {
      if (!GlobalThis.dispatch({ type: 'EnterLand', land: chosen })) this.node.active = false;
    });
  }

  private openRumours(): void {
    openList(this.listPopup, (close) =>
      rumourListing(this.chosen, () => {
        close();
        this.node.active = false;
      }),
    );
  }

  private choose(land: LandId): void {
    this.chosen = land;
    this.redraw();
  }

  private drawChart(): void {
    const { state } = GlobalThis;
    const { chests, trip, bundles } = state.wilds;
    const { map, finds, haunt } = surveyOf(this.chosen);
    const { boss } = LANDS[this.chosen];
    const { width, height } = this.chartBox;
    const place = (mark: Node, tile: Tile | undefined): void => {
      mark.active = tile !== undefined;
      if (tile)
        mark.setPosition(((tile.x + 0.5) / map.width - 0.5) * width, (0.5 - (tile.y + 0.5) / map.height) * height);
    };
    const unopened = finds.filter((find) => find.kind === 'chest' && !chests.includes(find.id));
    this.chart.spriteFrame = pictures.at('wilds/lands', `chart_${this.chosen}`);
    this.bossMark.spriteFrame = beastPortrait(bossOf(state, this.chosen));
    this.chestMarks.forEach((mark, index) => place(mark, unopened[index]?.at));
    place(this.bossMark.node, markOf(map, boss));
    place(this.hauntMark, hasCome(state, haunt.rare) ? haunt.at : undefined);
    place(this.bundleMark, bundles[this.chosen]?.at);
    place(this.heroMark, trip?.land === this.chosen ? trip.hero.walker.to : undefined);
  }
}
