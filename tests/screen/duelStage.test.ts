import type { Node } from 'cc';
import { ENCOUNTER_IDS } from '../../assets/scripts/data/duel/encounters';
import { FIGURE_CLIPS } from '../../tools/clips/figures';
import { fight, onAuto, turnOf } from '../rules/duel/fights';
import { inkOf } from './covering';
import { battleWith } from './duelling';
import type { Sitting } from './Sitting';
import { boxOf, holds, screenBox, shared, type Box } from './tour/boxes';

const strokes = (sitting: Sitting) => sitting.frameNames('Strokes/EffectStroke');

function numberOn(sitting: Sitting, slot: number): string {
  const digits = sitting.all(`Sums${slot}/Damage`)[0].children;
  return digits
    .flatMap((digit) => digit.getComponent('cc.Sprite').spriteFrame?.name.replace('digit_', '') ?? [])
    .join(' ');
}

function clipOf(sitting: Sitting, slot: number): string {
  const animation = sitting.all(`Fighter${slot}/Figure`)[0].getComponent('cc.Animation');
  return FIGURE_CLIPS.find(({ name }) => animation.getState(name) === animation['playing'])?.name;
}

function heavyStaff(sitting: Sitting) {
  sitting.tap('Orders/Skills');
  sitting.tap('heavy_staff');
  sitting.host.sounds.length = 0;
  sitting.tap('Fighter4/Touch');
}

const isShaken = (sitting: Sitting) => sitting.all('Fighters')[0].position.y !== 0;

it('winds a heavy skill up, and takes the HP only as it lands, with its sounds, a reel and a shake', async () => {
  const sitting = await battleWith('wolf_pair', 1);
  heavyStaff(sitting);
  sitting.watch(200);
  expect([clipOf(sitting, 0), sitting.text('Fighter4/Figures')]).toEqual(['wind_up', '55']);
  expect(strokes(sitting)).toContain('staff');
  sitting.watch(300);
  expect([clipOf(sitting, 0), clipOf(sitting, 4), isShaken(sitting)]).toEqual(['slam', 'reel', true]);
  expect([sitting.text('Fighter4/Figures'), numberOn(sitting, 4)]).toEqual(['27', 'minus 2 8']);
  expect(sitting.host.sounds.join()).toMatch(/metal.*crit/);
});

it('neither shakes nor flashes with reduced motion', async () => {
  const sitting = await battleWith('wolf_pair', 1);
  sitting.store.changeSettings({ reducedMotion: true });
  heavyStaff(sitting);
  sitting.watchUntil(() => sitting.text('Fighter4/Figures') === '27', 1000);
  sitting.watch(50);
  const tint = sitting.all('Fighter4/Picture')[0].getComponent('cc.Sprite').color;
  expect([clipOf(sitting, 4), isShaken(sitting), tint.b]).toEqual(['reel', false, 255]);
});

it('shows which bell is about to ring, and names the answer as it lands', async () => {
  const sitting = await battleWith('sai_taisui', 24, (game) => (turnOf(game, 1).units[3].bell = 'smoke_bell'));
  sitting.watch(1000);
  expect([clipOf(sitting, 3), new Set(strokes(sitting))]).toEqual(['wind_up', new Set(['bell', 'storm_cloud'])]);
  sitting.tap('Orders/Skills');
  sitting.tap('rake_sweep');
  sitting.watch(500);
  expect(sitting.text('Callout/Name')).toBe('Bell stopped!');
  expect(strokes(sitting)).not.toContain('bell');
});

it('has the Macaque make the move that he has heard, and fells the one who tried it', async () => {
  const sitting = await battleWith('six_eared_macaque', 28, (game) => {
    const { units } = turnOf(game, 0);
    units[3].heard = ['attack'];
    units[0].hp = 1;
  });
  sitting.tap('Attack');
  sitting.watch(50);
  expect([clipOf(sitting, 0), clipOf(sitting, 3)]).toEqual(['rest', 'strike']);
  sitting.watch(250);
  expect([clipOf(sitting, 0), sitting.text('Callout/Name')]).toEqual(['down', 'Heard it!']);
});

function hidings(sitting: Sitting): string[] {
  const [banner] = sitting.all('Banner').map(boxOf);
  const fighters = sitting.all('Fighters')[0].children.filter(({ active }) => active);
  const figureOf = ({ name }: Node) => inkOf(sitting.all(`${name}/Picture`)[0]);
  return fighters.flatMap((fighter) => {
    const figure = figureOf(fighter);
    const others = fighters.filter((other) => other !== fighter);
    const things: [string, Box][] = others.flatMap((other) => [
      [other.name, figureOf(other)],
      ...sitting.all(`${other.name}/Hp`).map((bar): [string, Box] => [`the bar of ${other.name}`, boxOf(bar)]),
    ]);
    const isFoe = fighter.position.x > 0;
    const met = things.filter(([name, box]) => (isFoe || name.includes('bar')) && shared(figure, box));
    return [
      ...met.map(([name]) => `${fighter.name} meets ${name}`),
      ...(shared(figure, banner) ? [`${fighter.name} is under the banner`] : []),
      ...(holds(screenBox(), figure) ? [] : [`${fighter.name} is off the screen`]),
    ];
  });
}

it('keeps every foe clear of the others, their bars and the banner, on the smallest field', async () => {
  const sitting = await battleWith('wolf_pair', 1, undefined, { width: 360, height: 640 });
  const amongDoubles = fight('lady_white_bone', { level: 10 });
  onAuto(amongDoubles);
  const found = [];
  for (const { state } of [amongDoubles, ...ENCOUNTER_IDS.map((id) => fight(id))]) {
    sitting.state.duel.battle = { ...state.duel.battle, queue: [0] };
    sitting.host
      .script<{ requests: { emit(request: object): void } }>('components/shell/requests')
      .requests.emit({ type: 'PicturesArrived' });
    await sitting.host.settle();
    found.push(...hidings(sitting).map((hiding) => `${state.duel.battle.encounter}: ${hiding}`));
  }
  expect(found).toEqual([]);

  sitting.all('Fighter3')[0].setPosition(190, 300);
  expect(hidings(sitting)).toEqual(['Fighter3 is under the banner']);
});
