import { Label, type Node, UITransform, warn, Widget } from '../../../tools/player/cc';
import { storageOf } from './saves';
import { Tourist } from './Tourist';
import { Visitor } from './Visitor';

async function onIncomePopup() {
  const tourist = new Tourist();
  await tourist.begin(await Visitor.arrive({ storage: storageOf('new') }));
  await tourist.follow(['Purse']);
  expect([...tourist.faults]).toEqual([]);
  return tourist;
}

/** Takes it out of its Widget's hands first. */
function place(node: Node, x: number, y: number, width?: number, height?: number) {
  const widget = node.getComponent(Widget);
  if (widget) widget.enabled = false;
  node.setPosition(x, y);
  if (width) node.getComponent(UITransform).setContentSize(width, height);
}

it('the tour notices each kind of fault that is planted for it', async () => {
  const tourist = await onIncomePopup();
  const { visitor } = tourist;
  const at = (path: string) => visitor.all(path)[0];
  const caption = at('Base/Caption').getComponent(Label);
  const say = (string: string, overflow: number = Label.Overflow.SHRINK) =>
    Object.assign(caption, { string, overflow });

  const planted: [fault: RegExp, plant: () => unknown][] = [
    [/^raw text.*"income.base"/, () => say('income.base')],
    [/^raw text.*"hill_wolf"/, () => say('hill_wolf')],
    [/^raw text.*"{gold} gold"/, () => say('{gold} gold')],
    [/^raw text.*"NaN gold"/, () => say('NaN gold')],
    [/^raw text.*"undefined gold"/, () => say('undefined gold')],
    [/^raw text.*"Infinity gold"/, () => say('Infinity gold')],
    [/^text of 21 px/, () => say('长'.repeat(20))],
    [/^a figure torn/, () => say(`${'长'.repeat(17)}+12345`, Label.Overflow.RESIZE_HEIGHT)],
    [/^text over text/, () => place(caption.node, 230, 0) ?? say('长长长长长', Label.Overflow.NONE)],
    [/^text outside its box/, () => say('长'.repeat(8), Label.Overflow.NONE)],
    [/^a target of 87 × 88/, () => place(at('Close'), 260, 0, 87, 88)],
    [/^off the screen: IncomePopup\/PopupFrame\/Sheet$/, () => place(at('IncomePopup/Sheet'), 0, 500)],
    [/^overlapping targets/, () => visitor.press('ESCAPE') ?? place(at('HUD/Settings'), 240, 0)],
    [/^console.warn: Mind/, () => warn('Mind the step')],
    [/^console.error: .*bad value at gold/s, () => Object.assign(visitor.state, { gold: NaN }) && visitor.store.save()],
  ];
  for (const [fault, plant] of planted) {
    tourist.faults.clear();
    plant();
    await tourist.pause();
    expect([...tourist.faults]).toContainEqual(expect.stringMatching(fault));
  }
  expect([...tourist.faults]).toContainEqual(expect.stringMatching(/^halted/));
});

it('a popup that has lost its way out is found to be a trap', async () => {
  const { visitor } = await onIncomePopup();
  visitor.all('IncomePopup/Close')[0].active = false;
  await expect(visitor.goHome()).rejects.toThrow('Trapped in Main, on IncomePopup');
});
