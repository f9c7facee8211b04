import { _decorator, Label, Layout, Prefab, ScrollView } from 'cc';
import { SCRIPT } from '../../data/text/story/script';
import { historyOf } from '../../rules/systems/story';
import { GlobalThis } from '../../state/GlobalThis';
import { hue } from '../shell/colours';
import { rowsOf } from '../shell/spawn';
import { StateView } from '../shell/StateView';
import { words } from '../text/words';
import { lineWords } from './words';

const { ccclass, property } = _decorator;

/** The latest lines, in the order said, scrolled to the newest. */
@ccclass('HistoryPopup')
export class HistoryPopup extends StateView {
  @property(ScrollView) private scroller: ScrollView = null!;
  @property(Layout) private list: Layout = null!;
  @property({ type: Prefab, tooltip: 'A label, made once for each line said' }) private linePrefab: Prefab = null!;

  protected redraw(): void {
    const lines = historyOf(GlobalThis.state.story);
    rowsOf(this.list.node, this.linePrefab, Label, lines.length).forEach((label, index) => {
      const { talk, line } = lines[index];
      const [who] = SCRIPT[talk][line];
      const said = lineWords(talk, line);
      label.string =
        who === 'narrator' ? said : words('story.history.line', { who: words(`speaker.${who}`), line: said });
      label.color = hue(who === 'narrator' ? 'muted' : 'ink');
      label.updateRenderData(true);
    });
    this.list.updateLayout(true);
    this.scroller.stopAutoScroll();
    // The engine would push a short list down to the bottom.
    if (this.scroller.getMaxScrollOffset().y > 0) this.scroller.scrollToBottom();
  }
}
