import { _decorator, Component, Label, Node, Sprite, UITransform, type SpriteFrame } from 'cc';
import type { Stack } from '../../data/items';
import type { Hue } from '../../data/palette';
import type { Command } from '../../rules';
import { TextButton, type ButtonLook } from '../controls/TextButton';
import { Landmark } from '../guide/Landmark';
import { OddsShift } from '../odds/OddsShift';
import { hue } from '../shell/colours';
import { setProse } from '../text/prose';
import { MaterialChip } from '../trade/MaterialChip';

const { ccclass, property } = _decorator;

export interface Action {
  caption: string;
  look: ButtonLook;
  press: () => unknown;
  /** Enter presses it. */
  isMain?: boolean;
}

/** Anything that the base lists: a recipe, a building, a job, a worker, a band of raiders. */
export interface Offer {
  /** Names its node. */
  id: string;
  picture: SpriteFrame | null;
  name: string;
  status: string;
  statusHue?: Hue;
  detail?: string;
  cost?: readonly Stack[];
  action?: Action;
  /** Its effect on the odds of the fight ahead is shown. */
  proposal?: Command;
}

const HEAD_HEIGHT = 120;
const DETAIL_HEIGHT = 64;
const ODDS_HEIGHT = 36;
const COST_HEIGHT = 84;
const FOOT_HEIGHT = 10;

/** A card that is as tall as what its offer has to show. */
@ccclass('OfferRow')
export class OfferRow extends Component {
  @property({ type: UITransform, tooltip: 'Its height is set to fit the offer' }) private box: UITransform = null!;
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property(Label) private statusLabel: Label = null!;
  @property(Label) private detailLabel: Label = null!;
  @property(Node) private costRow: Node = null!;
  @property({ type: [MaterialChip], tooltip: 'One for each item of the cost, from the left' })
  private chips: MaterialChip[] = [];
  @property(TextButton) private button: TextButton = null!;
  @property({ type: OddsShift, tooltip: 'For an offer that changes the party' }) private odds: OddsShift = null!;
  @property({ type: Landmark, tooltip: 'Lets Enter press the button of a main offer' }) private landmark: Landmark =
    null!;

  show({ id, picture, name, status, statusHue = 'muted', detail = '', cost = [], action, proposal }: Offer): void {
    this.node.name = id;
    this.icon.spriteFrame = picture;
    this.nameLabel.string = name;
    setProse(this.statusLabel, status);
    this.statusLabel.color = hue(statusHue);
    this.detailLabel.node.active = detail !== '';
    setProse(this.detailLabel, detail);
    this.chips.forEach((chip, index) => (chip.node.active = index < cost.length));
    cost.forEach((stack, index) => this.chips[index].show(stack));
    this.button.node.active = action !== undefined;
    this.landmark.enabled = action?.isMain ?? false;
    if (action) {
      this.button.show(action.caption, action.look);
      this.button.onPress(action.press);
    }

    const oddsTop = HEAD_HEIGHT + (detail === '' ? 0 : DETAIL_HEIGHT);
    const costTop = oddsTop + (proposal ? ODDS_HEIGHT : 0);
    this.odds.node.active = proposal !== undefined;
    this.odds.node.setPosition(this.odds.node.position.x, FOOT_HEIGHT / 2 - oddsTop - ODDS_HEIGHT / 2);
    this.odds.show(proposal);
    this.costRow.setPosition(this.costRow.position.x, FOOT_HEIGHT - costTop - COST_HEIGHT / 2);
    this.box.height = costTop + (cost.length > 0 ? COST_HEIGHT : 0) + FOOT_HEIGHT;
  }
}
