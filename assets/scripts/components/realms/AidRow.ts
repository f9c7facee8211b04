import { _decorator, Component, Label, Sprite } from 'cc';
import { AID_IDS, AIDS, type AidId } from '../../data/realms';
import { countOf } from '../../rules/party';
import { aidPrice, aidRefusal, aidsHeld } from '../../rules/systems/realms';
import { kneeOf, trainingCost } from '../../rules/systems/training';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { hue } from '../shell/colours';
import { dropdown } from '../shell/dropdown';
import { pictures } from '../shell/pictures';
import { amount, words } from '../text/words';
import { savedPercent } from './words';

const { ccclass, property } = _decorator;

const COMMANDS = { cores: 'RefineCores', pills: 'TakePills' } as const;

/** Cores or pills: how many are held of the next step's price, and what that step saves. */
@ccclass('AidRow')
export class AidRow extends Component {
  @property({ type: dropdown(AID_IDS), tooltip: 'What it counts, and what its button uses' })
  private aid: AidId = 'cores';
  @property(Sprite) private icon: Sprite = null!;
  @property(Label) private nameLabel: Label = null!;
  @property({ type: Label, tooltip: 'How many are held, of how many the next step takes' })
  private countLabel: Label = null!;
  @property(Label) private effectLabel: Label = null!;
  @property({ type: Label, tooltip: 'How many steps this rank still allows' }) private leftLabel: Label = null!;
  @property(TextButton) private useButton: TextButton = null!;

  show(): void {
    const { aid } = this;
    const { game, state } = GlobalThis;
    const { items, prices } = AIDS[aid];
    const [held, price] = [aidsHeld(state, aid), aidPrice(state, aid)];
    const refusal = aidRefusal(state, aid);
    const knee = kneeOf(game);
    const percent = savedPercent(trainingCost(knee + 1, knee), trainingCost(knee + 1, knee + 1));
    this.icon.spriteFrame = pictures.item(items.find((item) => countOf(state, item) > 0) ?? items[0]);
    this.nameLabel.string = words(`aid.${aid}`);
    this.countLabel.string = price === undefined ? amount(held) : `${amount(held)} / ${amount(price)}`;
    this.countLabel.color = hue(refusal ? 'darkRed' : 'jade');
    this.effectLabel.string = words('aid.effect', { percent });
    this.leftLabel.string = words('aid.left', { count: prices.length - state.realm.aids[aid] });
    this.useButton.show(words(price === undefined ? 'aid.spent' : `aid.${aid}.use`), refusal ? 'disabled' : 'jade');
    this.useButton.onPress(() => GlobalThis.dispatch({ type: COMMANDS[aid] }));
  }
}
