import { AudioClip, AudioSource, Label, resources } from '../../tools/player/cc';
import { launch } from '../../tools/player/headless';
import { GAME_ROOT, readProject } from '../../tools/player/project/readProject';
import { box, launchEmpty, writeProject } from './scratch';

const COUNTER_ID = '0eec0s4qrZF7onPlYBrD+y+';
const COUNTER = {
  'assets/scripts/Counter.ts.meta': { importer: 'typescript', uuid: '0eec0b38-aab6-45ee-89cf-95806b0fecbe' },
  'assets/scripts/Counter.ts': `
    import { _decorator, Component, sys } from 'cc';
    const { ccclass, property } = _decorator;
    export const loads: number[] = [];
    @ccclass('Counter')
    export class Counter extends Component {
      @property step = 1;
      onLoad() {
        loads.push(Number(sys.localStorage.getItem('count')) + this.step);
        sys.localStorage.setItem('count', String(loads[0]));
      }
      update(seconds: number) {
        if (seconds > 0.5) throw new Error('too slow');
      }
    }`,
};

it('starts scripts afresh at each launch, with the same storage, under fake timers', async () => {
  jest.useFakeTimers();
  const options = { root: writeProject([{ __type__: COUNTER_ID, step: 5 }], COUNTER), storage: new Map() };
  const first = await launch(options);
  const second = await launch(options);
  jest.useRealTimers();
  expect(second.script<{ loads: number[] }>('Counter').loads).toEqual([10]);
  expect(() => first.frame()).toThrow('closed');
});

it('lets what a component throws reach the test', async () => {
  const game = await launch({ root: writeProject([{ __type__: COUNTER_ID }], COUNTER) });
  expect(() => game.frame(600)).toThrow('too slow');
});

it.each([
  [{ __type__: 'cc.Slider' }, 'Main: The built-in player lacks cc.Slider.'],
  [{ __type__: 'cc.Mask', _inverted: true }, 'Main: The built-in player lacks cc.Mask with _inverted = true.'],
  [{ __type__: 'Counter' }, "Main: No script's .meta has the id Counter."],
  [{ __type__: COUNTER_ID, stride: 2 }, 'Main: Counter has no @property "stride".'],
  [{ __type__: 'cc.AudioSource', _clip: { __uuid__: 'gone' } }, "No asset's .meta has the uuid gone."],
])('refuses a scene that holds %j', async (saved, message) => {
  await expect(launch({ root: writeProject([saved], COUNTER) })).rejects.toThrow(message);
});

it('throws when a script sets a property that the player lacks', async () => {
  const { canvas } = await launchEmpty();
  expect(() => Object.assign(box(canvas, 'label').addComponent(Label), { isItalic: true })).toThrow('isItalic');
});

it('answers resources.load later, with the asset or an error, and records what is played', async () => {
  const files = {
    'assets/resources/gong.mp3': '',
    'assets/resources/gong.mp3.meta': { importer: 'audio-clip', uuid: 'gong' },
  };
  const { game, canvas } = await launchEmpty({ root: writeProject([], files) });
  const failed = jest.fn();
  resources.load('gong', AudioClip, (_error, clip) => canvas.addComponent(AudioSource).playOneShot(clip));
  resources.load(['gong', 'drum'], AudioClip, (error) => failed(error?.message));
  expect(game.sounds).toEqual([]);
  await game.settle();
  expect([game.sounds, failed.mock.calls]).toEqual([['gong'], [["Bundle resources doesn't contain drum"]]]);
});

it('skips dot files, as Creator does, such as those that macOS leaves beside scripts', () => {
  const { scripts } = readProject(writeProject([], { ...COUNTER, 'assets/scripts/._Counter.ts': 'Mac OS X' }));
  expect(scripts.map(({ classId }) => classId)).toEqual([COUNTER_ID]);
});

it("has all that the game's own scenes and prefabs use", async () => {
  await expect(launch({ root: GAME_ROOT })).resolves.toBeDefined();
});
