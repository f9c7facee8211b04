import type { Encounter } from '../../rules/combat';
import { GlobalThis } from '../../state/GlobalThis';
import { commandsToField, draftOf, type Draft } from './draft';
import { Study } from './Study';
import type { Subject } from './subjects';

/** Keeps a study of the party on trial up to date, and beside it one of the real party if that is another. */
export class Studies {
  readonly subject: Subject;
  readonly draft: Draft;
  readonly encounter: Encounter;
  readonly isChanged: boolean;
  /** The last to be finished. They stay until both are replaced, so that the figures never flicker. */
  tried: Study | undefined;
  real: Study | undefined;

  private underWay: Study[] = [];
  private isOutdated = true;

  constructor(subject: Subject, draft = draftOf(GlobalThis.state, subject.lineup)) {
    this.subject = subject;
    this.draft = draft;
    this.encounter = subject.matchup().encounter;
    this.isChanged = commandsToField(GlobalThis.state, subject.lineup, draft).length > 0;
  }

  outdate(): void {
    this.isOutdated = true;
  }

  /** A frame's worth. True if there are new figures. */
  work(): boolean {
    if (this.underWay.length === 0) {
      if (!this.isOutdated) return false;
      this.isOutdated = false;
      const imaginings = this.isChanged ? [this.draft, {}] : [this.draft];
      this.underWay = imaginings.map((imagining) => new Study(this.subject.matchup(imagining)));
    }
    this.underWay.find(({ isDone }) => !isDone)?.work();
    if (!this.underWay.every(({ isDone }) => isDone)) return false;
    [this.tried, this.real] = this.underWay;
    this.underWay = [];
    return true;
  }
}
