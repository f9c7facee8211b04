import Sequencer from '@jest/test-sequencer';

/** With no timings from an earlier run, Jest goes by file size, and would leave these to run alone at the end. */
const LONGEST = /tour\.test|monkey\.test|doubleTap|creator_compiler/;

export default class LongestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => Number(LONGEST.test(b.path)) - Number(LONGEST.test(a.path)));
  }
}
