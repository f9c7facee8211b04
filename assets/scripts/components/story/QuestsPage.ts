import { _decorator, Label, Node, Prefab } from 'cc';
import { journalOf } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { rowsOf } from '../shell/spawn';
import { StateView, type Triggers } from '../shell/StateView';
import { words } from '../text/words';
import { QuestRow } from './QuestRow';
import { bundleWords } from './words';

const { ccclass, property } = _decorator;

/** The journal. */
@ccclass('QuestsPage')
export class QuestsPage extends StateView {
  @property(Label) private noteLabel: Label = null!;
  @property(Node) private list: Node = null!;
  @property({ type: Prefab, tooltip: 'A QuestRow, made once for each quest in the journal' })
  private rowPrefab: Prefab = null!;

  protected readonly triggers: Triggers = ['StoryChanged'];

  protected redraw(): void {
    const { state } = GlobalThis;
    const quests = journalOf(state);
    this.noteLabel.string = bundleWords(state.story) || words('story.quest.more');
    rowsOf(this.list, this.rowPrefab, QuestRow, quests.length).forEach((row, index) => row.show(quests[index]));
  }
}
