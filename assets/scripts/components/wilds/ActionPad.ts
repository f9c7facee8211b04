import { _decorator, Component } from 'cc';
import { SECOND_MS } from '../../data/tuning';
import { NODES } from '../../data/wilds/nodes';
import { WANDERER } from '../../data/wilds/tuning';
import {
  captureChancePercent,
  companionOf,
  firstMount,
  hasOrb,
  isFighting,
  orbInHand,
  quarryOf,
  rowOf,
  skillRefusal,
  throwRefusal,
  type Prompt,
  type Trip,
} from '../../rules/systems/wilds';
import { GlobalThis } from '../../state/GlobalThis';
import { words } from '../text/words';
import { toast } from '../toasts/toast';
import { RoundButton } from './RoundButton';
import { controlPicture } from './wildsPictures';

const { ccclass, property } = _decorator;

function act(prompt: Prompt | undefined): void {
  if (!prompt) toast('info', 'wilds.act.nothing');
  else if (prompt.kind === 'beast') GlobalThis.dispatch({ type: 'AttackBeast', index: prompt.index });
  else GlobalThis.dispatch({ type: 'Gather', at: prompt.at });
}

function verbOf(prompt: Prompt): 'fight' | 'open' | 'lure' | 'axe' | 'pick' | 'hand' {
  if (prompt.kind === 'node') return NODES[prompt.item].tool ?? 'hand';
  if (prompt.kind === 'haunt') return 'lure';
  return prompt.kind === 'beast' ? 'fight' : 'open';
}

/** The buttons under the thumb. */
@ccclass('ActionPad')
export class ActionPad extends Component {
  @property(RoundButton) private actButton: RoundButton = null!;
  @property(RoundButton) private throwButton: RoundButton = null!;
  @property(RoundButton) private skillButton: RoundButton = null!;
  @property(RoundButton) private jumpButton: RoundButton = null!;
  @property(RoundButton) private runButton: RoundButton = null!;
  @property(RoundButton) private rideButton: RoundButton = null!;

  protected onLoad(): void {
    this.throwButton.onPress(() => GlobalThis.dispatch({ type: 'ThrowOrb' }));
    this.skillButton.onPress(() => GlobalThis.dispatch({ type: 'UseBeastSkill' }));
    this.jumpButton.onPress(() => GlobalThis.dispatch({ type: 'Jump' }));
  }

  show(trip: Trip, prompt: Prompt | undefined): void {
    const verb = prompt ? verbOf(prompt) : 'hand';
    // A dazed beast takes the red for the orb, unless another is attacking.
    const isCatching = quarryOf(trip)?.mood === 'dazed' && !throwRefusal(GlobalThis.state, trip) && !isFighting(trip);
    const look = isCatching ? 'plain' : 'main';
    this.actButton.show(controlPicture(verb), words(`wilds.act.${verb}`), prompt ? look : 'idle');
    this.actButton.onPress(() => act(prompt));
    this.showThrow(trip, isCatching);
    this.showSkill(trip);
    this.showFeet(trip);
  }

  private showThrow(trip: Trip, isCatching: boolean): void {
    const { state } = GlobalThis;
    const quarry = quarryOf(trip);
    const orb = orbInHand(state);
    const caption =
      quarry && hasOrb(state)
        ? words('wilds.chance', { percent: captureChancePercent(quarry, orb) })
        : words('wilds.throw');
    const ready = isCatching ? 'main' : 'plain';
    this.throwButton.show(controlPicture(orb), caption, quarry && !throwRefusal(state, trip) ? ready : 'idle');
  }

  private showSkill(trip: Trip): void {
    const { state } = GlobalThis;
    const pet = companionOf(trip);
    const seconds = pet ? Math.ceil((pet.skillAt - state.now) / SECOND_MS) : 0;
    this.skillButton.show(
      controlPicture(`strike_${pet ? rowOf(pet.kind).element : 'fire'}`),
      seconds > 0 ? words('time.seconds', { seconds }) : words('wilds.skill'),
      skillRefusal(state, trip) ? 'idle' : 'on',
    );
  }

  private showFeet(trip: Trip): void {
    const { running, riding, stamina } = trip.hero;
    const canRide = firstMount(trip) ? 'plain' : 'idle';
    this.jumpButton.show(
      controlPicture('jump'),
      words('wilds.jump'),
      stamina < WANDERER.jumpStamina ? 'idle' : 'plain',
    );
    this.runButton.show(controlPicture('run'), words(running ? 'wilds.walk' : 'wilds.run'), running ? 'on' : 'plain');
    this.rideButton.show(
      controlPicture('ride'),
      words(riding ? 'wilds.dismount' : 'wilds.ride'),
      riding ? 'on' : canRide,
    );
    this.runButton.onPress(() => GlobalThis.dispatch({ type: 'SetRunning', running: !running }));
    this.rideButton.onPress(() => GlobalThis.dispatch({ type: 'SetRiding', riding: !riding }));
  }
}
