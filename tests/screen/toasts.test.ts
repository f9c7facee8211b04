import { Sitting } from './Sitting';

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

it('stacks three at most, one under another above the gourd, and shows a repeated message once', async () => {
  const { game, announce, shown } = await opened();
  for (const name of 'ABCDD') announce(name);
  const tops = game.all('MessageToast').map((node) => node.worldPosition.y);
  expect(shown()).toEqual(['B', 'C', 'D']);
  expect([tops[0] - tops[1], tops[1] - tops[2]].map(Math.round)).toEqual([64, 64]);
  const [lowest, gourd] = [game.all('MessageToast')[2], game.all('Gourd/Icon')[0]];
  expect(Math.round(lowest.worldPosition.y - 30 - (gourd.worldPosition.y + 30))).toBe(20);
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
