// The chart of a rehearsal. Inside the plot, positions count from its bottom left corner.
import { PALETTE, type Hue } from '../../../../assets/scripts/data/palette';
import type { TextKey } from '../../../../assets/scripts/data/text';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, node, prefab, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, numbered, picture, plate, spriteOf } from '../parts';
import { sectionBox } from '../popup';
import { labelOf, LEFT, phrase, text } from '../text';

const [WIDTH, HEIGHT] = [544, 176];
const PLOT: NodeOptions = { size: [WIDTH, HEIGHT], anchor: [0, 0] };
const GRID = '#9c835855';
const TIMES = numbered('Time', 3);
const FALLS = numbered('Fall', BATTLE.partySize);

export const STROKE = prefab('ChartStroke', plate('Stroke', 'solid', { size: [10, 4] }));

function line(name: string): NodeLayout {
  const behaviour = script('ChartLine', { strokePrefab: asset.prefab('ChartStroke'), box: ref('.', 'cc.UITransform') });
  return node(name, { ...PLOT, components: [behaviour] });
}

function key(name: string, words: TextKey, x: number, hue: Hue): NodeLayout {
  return node(name, { at: [x, HEIGHT + 24] }, [
    plate('Sample', 'solid', centred(14, 0, 28, 6), [], PALETTE[hue]),
    phrase('Words', words, centred(102, 1, 132, 34), { hue: 'muted', ...LEFT }),
  ]);
}

const chart = script('FightChart', {
  plot: ref('Plot', 'cc.UITransform'),
  spread: ref('Spread', 'ChartLine'),
  foeBefore: ref('FoeBefore', 'ChartLine'),
  party: ref('PartyLine', 'ChartLine'),
  foe: ref('FoeLine', 'ChartLine'),
  timeLabels: TIMES.map(labelOf),
  fallMarks: FALLS.map(spriteOf),
  beforeKey: ref('BeforeKey'),
});

export const CHART = plate('Chart', 'card', { ...sectionBox(HEIGHT + 96), components: [chart] }, [
  node('Plot', { ...PLOT, at: [-WIDTH / 2, -HEIGHT / 2 - 4] }, [
    ...[0.5, 1].map((share) => plate('Level', 'solid', centred(WIDTH / 2, HEIGHT * share, WIDTH, 2), [], GRID)),
    ...[0, 1, 2, 3].map((third) =>
      plate('Tick', 'solid', centred((WIDTH * third) / 3, HEIGHT / 2, 2, HEIGHT), [], GRID),
    ),
    plate('Floor', 'solid', centred(WIDTH / 2, 0, WIDTH, 3), [], PALETTE.muted),
    line('Spread'),
    line('FoeBefore'),
    line('PartyLine'),
    line('FoeLine'),
    ...FALLS.map((name) => ({
      ...blank(name, { size: [40, 40], active: false }),
      children: [picture('Cross', 'icon_close', centred(13, -12, 20), 'red')],
    })),
    key('FoeKey', 'rehearsal.key.foe', 0, 'red'),
    key('PartyKey', 'rehearsal.key.party', 184, 'jade'),
    key('BeforeKey', 'rehearsal.key.before', 368, 'brass'),
    ...TIMES.map((name, index) =>
      text(name, '10秒', centred((WIDTH * (index + 1)) / 3 - (index === 2 ? 10 : 0), -19, 72, 32), { hue: 'muted' }),
    ),
  ]),
]);
