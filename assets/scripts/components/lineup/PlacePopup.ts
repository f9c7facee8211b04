import { _decorator, Label, Node, Prefab } from 'cc';
import { LEADER } from '../../data/heroes';
import { BATTLE } from '../../data/tuning';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { setProse } from '../text/prose';
import { words } from '../text/words';
import { Choice } from './Choice';
import { placing, ROAD_LINEUP, type Lineup } from './lineups';

const { ccclass, property } = _decorator;

/** Everyone who could stand in one place, and what each would do to the odds. */
@ccclass('PlacePopup')
export class PlacePopup extends StateView {
  @property(Label) private titleLabel: Label = null!;
  @property(Label) private meaningLabel: Label = null!;
  @property({ type: Node, tooltip: 'For those of the party, who would trade places' }) private fielded: Node = null!;
  @property({ type: Node, tooltip: 'Hidden if nobody is on the bench' }) private benchHeading: Node = null!;
  @property({ type: Node, tooltip: 'For those who would come from the bench' }) private benched: Node = null!;
  @property({ type: Node, tooltip: "Says why the bench is not offered the leader's place" })
  private leaderNote: Node = null!;
  @property({ type: Prefab, tooltip: 'A Choice with a portrait, made for each hero' })
  private choicePrefab: Prefab = null!;

  protected readonly triggers: Triggers = ['PartyChanged', 'HeroJoined'];
  private lineup = ROAD_LINEUP;
  private place = 0;

  /** Call it before opening the popup. */
  choose(lineup: Lineup, place: number): void {
    this.lineup = lineup;
    this.place = place;
  }

  protected redraw(): void {
    const { lineup, place } = this;
    const { state } = GlobalThis;
    const row = place < BATTLE.frontRow ? 'front' : 'back';
    const party = lineup.heroIds(state);
    const others = lineup.candidates(state).filter((id) => !party.includes(id));
    const bench = party[place] === LEADER ? [] : others;
    this.titleLabel.string = words(`place.${row}.title`);
    setProse(this.meaningLabel, words(`place.${row}.meaning`, { level: state.party[place].level }));
    this.benchHeading.active = others.length > 0;
    this.leaderNote.active = bench.length < others.length;
    this.benched.active = bench.length > 0;

    const heroIds = party.concat(bench);
    rowsOf(this.fielded, this.choicePrefab, Choice, party.length)
      .concat(rowsOf(this.benched, this.choicePrefab, Choice, bench.length))
      .forEach((choice, index) => {
        choice.showHero(heroIds[index], {
          command: placing(lineup, heroIds[index], place),
          isChosen: index === place,
          fixture: lineup.fixture?.(state),
          done: () => (this.node.active = false),
        });
      });
  }
}
