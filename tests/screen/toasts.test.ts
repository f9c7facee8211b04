import { saveWith } from './saves';
import { Sitting } from './Sitting';
import { boxOf, shared } from './tour/boxes';

async function opened() {
  const game = await Sitting.open();
  const { toast } = game.host.script('components/toasts/toast');
  const announce = (hero: string, kind = 'success') => {
    toast(kind, 'toast.joined', { hero });
    game.host.frame(0);
  };
  const shown = () => game.texts('MessageToast/Text').map((markup) => />(.*)</.exec(markup)[1]);
  return { game, announce, shown };
}

it('goes by itself, and keeps only the last refusal', async () => {
  const { game, announce, shown } = await opened();
  game.tap('TrainButton');
  game.watch(1100);
  game.tap('TrainButton');
  expect(shown()).toEqual(['6 gold']);
  game.watch(3600);
  announce('A');
  game.watch(3000);
  expect(shown()).toEqual(['A']);
  game.watch(600);
  expect(shown()).toEqual([]);
});

it('stays its full time in a node that another has used', async () => {
  const { game, announce, shown } = await opened();
  announce('A');
  game.watch(2500);
  announce('A');
  announce('C');
  game.watch(2500);
  expect(shown()).toEqual(['A', 'C']);
});

it('stacks three over the foot of the panel, shows a repeated message once, and keeps the rest for their turn', async () => {
  const { game, announce, shown } = await opened();
  for (const name of 'ABCCDE') announce(name);
  expect(shown()).toEqual(['A', 'B', 'C']);
  expect(game.all('MessageToast').map((node) => Math.round(node.worldPosition.y))).toEqual([276, 212, 148]);
  game.watch(1500);
  expect(shown()).toEqual(['A', 'B', 'C']);
  game.watch(600);
  expect(shown()).toEqual(['C', 'D', 'E']);
});

it('answers a tap at once, however much news is waiting', async () => {
  const { game, announce, shown } = await opened();
  for (const name of 'ABCD') announce(name);
  game.tap('TrainButton');
  expect(shown()).toEqual(['B', 'C', '11 gold']);
});

it('lets a tap through to the button under it', async () => {
  const game = await Sitting.open({ storage: saveWith({ cleared: 30, gold: 1000 }), width: 360, height: 640 });
  const { toast } = game.host.script('components/toasts/toast');
  for (const hero of 'ABC') toast('success', 'toast.joined', { hero });
  game.host.frame(0);
  expect(shared(boxOf(game.all('Toasts')[0]), boxOf(game.all('TrainButton')[2]))).toBeDefined();
  game.tap('TrainButton', 2);
  expect(game.state.party.map(({ level }) => level)).toEqual([1, 1, 2, 1, 1]);
});

it('grows with its words, and stays a second longer for each line', async () => {
  const { game, announce, shown } = await opened();
  announce('The Great Sage, Equal of Heaven, Keeper of the Horses, Handsome King of the Monkeys');
  game.watch(5000);
  expect(game.all('MessageToast')[0].getComponent('cc.UITransform').height).toBe(124);
  game.watch(600);
  expect(shown()).toEqual([]);
});

it.each([
  ['info', 'icon_info'],
  ['success', 'icon_check'],
  ['warning', 'icon_warning'],
  ['reward', 'icon_gift'],
])('has a look of its own for %s', async (kind, icon) => {
  const { game, announce } = await opened();
  announce('A', kind);
  expect([game.frameName('MessageToast'), game.frameName('MessageToast/Icon')]).toEqual([`toast_${kind}`, icon]);
});

it('keeps a name as text, whatever markup it holds', async () => {
  const { announce, shown } = await opened();
  announce('<img src="x"/> & {hero} $&');
  expect(shown()).toEqual(['&lt;img src="x"/&gt; &amp; {hero} $&amp;']);
});
