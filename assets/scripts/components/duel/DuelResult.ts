import { _decorator, Label, Node } from 'cc';
import { BOSS_LEVELS, type EncounterId } from '../../data/duel/encounters';
import type { Duel } from '../../rules/systems/duel';
import { GlobalThis } from '../../state/GlobalThis';
import { TextButton } from '../controls/TextButton';
import { travelTo } from '../shell/scenes';
import { amount, words } from '../text/words';
import { DuelView } from './DuelView';
import { ResultRow } from './ResultRow';
import { SpoilRow } from './SpoilRow';
import { perkGainWords } from './words';

const { ccclass, property } = _decorator;

function isBoss(encounter: EncounterId): encounter is keyof typeof BOSS_LEVELS {
  return encounter in BOSS_LEVELS;
}

function adviceWords(encounter: EncounterId): string {
  return isBoss(encounter)
    ? words(`duel.advice.${encounter}`, { level: BOSS_LEVELS[encounter] })
    : words('duel.advice.usual');
}

/** Shows what the last blow settled, and leads back to the story. */
@ccclass('DuelResult')
export class DuelResult extends DuelView {
  @property(Label) private title: Label = null!;
  @property({ type: [ResultRow], tooltip: 'One for each of the three, in any order' }) private rows: ResultRow[] = [];
  @property({ type: [SpoilRow], tooltip: 'One for each foe that can drop something' }) private spoils: SpoilRow[] = [];
  @property(Label) private goldLabel: Label = null!;
  @property({ type: Node, tooltip: 'Holds the gold and the spoils, after a win' }) private spoilList: Node = null!;
  @property({ type: Node, tooltip: 'After a defeat: says that nothing is lost' }) private note: Node = null!;
  @property({ type: Label, tooltip: 'After a defeat: how to win' }) private advice: Label = null!;
  @property({ type: Label, tooltip: "Says that the road's bonus has grown" }) private perk: Label = null!;
  @property({ type: TextButton, tooltip: 'Leads back to the story' }) private button: TextButton = null!;

  protected onLoad(): void {
    this.button.onPress(() => {
      // A second tap, after a scene that failed to load, has only the travelling left to do.
      if (GlobalThis.state.duel.battle) GlobalThis.dispatch({ type: 'LeaveBattle' });
      travelTo('Story');
    });
  }

  protected draw(duel: Duel): void {
    const won = duel.outcome === 'won';
    this.title.string = words(won ? 'duel.won.title' : 'duel.lost.title');
    for (const row of this.rows) {
      row.node.active = won;
      if (won) row.show(duel);
    }
    this.spoils.forEach((row, index) => {
      row.node.active = index < duel.loot.length;
      if (row.node.active) row.show(duel.loot[index]);
    });
    this.goldLabel.string = words('gold.amount', { amount: amount(duel.gold) });
    this.spoilList.active = won;
    const { party } = GlobalThis.state.duel;
    this.perk.string = perkGainWords(
      party,
      duel.before.map(({ level }, slot) => ({ slot, from: level, to: party[slot].level })),
    );
    this.perk.node.active = this.perk.string !== '';
    this.note.active = !won;
    this.advice.node.active = !won;
    this.advice.string = adviceWords(duel.encounter);
    this.button.show(words('duel.result.go_on'), 'red');
  }
}
