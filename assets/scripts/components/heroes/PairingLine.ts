import { _decorator, Component, Label } from 'cc';
import type { HeroId } from '../../data/heroes';
import { idsOf } from '../../rules/party';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { showProse } from '../text/prose';
import { listed, words } from '../text/words';

const { ccclass, property } = _decorator;

/** What one pairing does, and which of its partners are in the party. */
@ccclass('PairingLine')
export class PairingLine extends Component {
  @property({ type: Label, tooltip: 'What the pairing does' }) private label: Label = null!;
  @property({ type: Label, tooltip: 'Names the partners in the party, or says that there are none' })
  private partnersLabel: Label = null!;

  /** With no line, it takes no room. */
  show(line: string | undefined, partners: readonly HeroId[] = []): void {
    const party = idsOf(GlobalThis.state.party);
    const heroes = listed(partners.filter((id) => party.includes(id)).map((id) => words(`hero.${id}.name`)));
    showProse(this.label, line ?? false);
    showProse(
      this.partnersLabel,
      line !== undefined && words(heroes ? 'hero.partners' : 'hero.no_partner', { heroes }),
    );
    this.partnersLabel.color = hue(heroes ? 'jade' : 'amber');
  }
}
