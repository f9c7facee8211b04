import { _decorator, Component, Label, Node, ProgressBar, Sprite } from 'cc';
import { MINUTE_MS, SECOND_MS } from '../../data/tuning';
import { NEEDS } from '../../data/wilds/tuning';
import {
  beastStats,
  elementOf,
  isNight,
  nextDawnAt,
  nextDuskAt,
  stirringLands,
  targetOf,
  wandererHp,
  wandererStamina,
  type Roamer,
  type Trip,
} from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { words } from '../text/words';
import { BeastCell } from './BeastCell';
import { goalWords, hungerWords } from './goalWords';
import { targetName, targetNote } from './targetWords';
import { controlPicture, elementBadge } from './wildsPictures';

const { ccclass, property } = _decorator;

function clockFace(ms: number): string {
  const seconds = Math.floor((ms % MINUTE_MS) / SECOND_MS);
  return `${Math.floor(ms / MINUTE_MS)}:${seconds < 10 ? '0' : ''}${seconds}`;
}

/** The player's meters, the hour, the goal, the team and the target. */
@ccclass('LandHud')
export class LandHud extends Component {
  @property(ProgressBar) private hpBar: ProgressBar = null!;
  @property(Label) private hpLabel: Label = null!;
  @property(ProgressBar) private bellyBar: ProgressBar = null!;
  @property(Label) private bellyLabel: Label = null!;
  @property(ProgressBar) private staminaBar: ProgressBar = null!;
  @property(Label) private staminaLabel: Label = null!;
  @property({ type: Sprite, tooltip: 'The sun or the moon' }) private sky: Sprite = null!;
  @property(Label) private skyLabel: Label = null!;
  @property(Label) private hourLabel: Label = null!;
  @property(Label) private goalLabel: Label = null!;
  @property({ type: [BeastCell], tooltip: 'The team, the companion first' }) private members: BeastCell[] = [];
  @property({ type: Node, tooltip: 'On the Map button, while a land has news' }) private mapDot: Node = null!;
  @property({ type: Node, tooltip: 'Shown while a beast is targeted' }) private targetPlate: Node = null!;
  @property(Sprite) private targetElement: Sprite = null!;
  @property(Label) private targetName: Label = null!;
  @property(Label) private targetNote: Label = null!;
  @property(ProgressBar) private targetBar: ProgressBar = null!;

  show(trip: Trip): void {
    const { state } = GlobalThis;
    const { wilds, now } = state;
    const night = isNight(now);
    this.hpBar.progress = trip.hero.hp / wandererHp(wilds);
    this.hpLabel.string = words('wilds.hp', { amount: trip.hero.hp });
    this.bellyBar.progress = wilds.belly / NEEDS.fullBelly;
    this.bellyLabel.string = words('wilds.belly', { amount: wilds.belly });
    this.staminaBar.progress = trip.hero.stamina / wandererStamina(wilds);
    this.staminaLabel.string = words('wilds.stamina');
    this.sky.spriteFrame = controlPicture(night ? 'moon' : 'sun');
    this.skyLabel.string = words(night ? 'wilds.to_dawn' : 'wilds.to_dusk');
    this.hourLabel.string = clockFace((night ? nextDawnAt(now) : nextDuskAt(now)) - now);
    const hunger = hungerWords(state, trip);
    this.goalLabel.string = hunger ?? goalWords(state);
    this.goalLabel.color = hue(hunger ? 'coral' : 'gold');
    this.mapDot.active = stirringLands(state).length > 0;
    this.showTeam(trip);
    this.showTarget(trip, targetOf(trip));
  }

  private showTeam({ pets }: Trip): void {
    this.members.forEach((cell, index) => {
      const pet = pets[index];
      cell.node.active = index < pets.length;
      if (!cell.node.active) return;
      cell.show({ kind: pet.kind, isChosen: index === 0, isDim: pet.hp === 0, bar: pet.hp / beastStats(pet).hp });
      cell.onPress(() => GlobalThis.dispatch({ type: 'LeadTeam', uid: pet.uid }));
    });
  }

  private showTarget(trip: Trip, target: Roamer | undefined): void {
    this.targetPlate.active = target !== undefined;
    if (!target) return;
    this.targetElement.spriteFrame = elementBadge(elementOf(target));
    this.targetName.string = targetName(target);
    this.targetNote.string = targetNote(trip, target);
    this.targetBar.progress = target.hp / beastStats(target).hp;
  }
}
