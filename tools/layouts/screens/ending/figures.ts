// The two pages of the ending that give the player's own journey.
import { REGION_IDS, type RegionId } from '../../../../assets/scripts/data/regions';
import { node, part, ref, script, type NodeLayout, type NodeOptions } from '../../language';
import { blank, centred, fromLeft, fromRight, meter, meterOf, numbered, plate, spriteOf } from '../parts';
import { labelOf, LEFT, phrase, text } from '../text';

export const PAGE = { width: 608, height: 900 };

const WHOLE_PAGE: NodeOptions = { size: [PAGE.width, PAGE.height], active: false };
const TILES = numbered('Tile', 12);
const COMPANY = numbered('Companion', 4);

const mention = script('Mention', {
  portrait: spriteOf('Portrait'),
  headline: labelOf('Headline'),
  remark: labelOf('Remark'),
});

function plainMentionRow(name: string, left: number, top: number, width: number): NodeLayout {
  return node(name, { ...fromLeft(left, top, width, 76), components: [mention] }, [
    blank('Portrait', fromLeft(0, 2, 72, 72)),
    text('Headline', '孙行者：斗战胜佛', fromLeft(82, 2, width - 82, 36), { size: 26, hue: 'darkRed', ...LEFT }),
    text('Remark', '金箍没了。', fromLeft(82, 39, width - 82, 34), LEFT),
  ]);
}

export const mentionRow = part('Mention', plainMentionRow, 'Mention', 0, 0, PAGE.width);

function plainTile(name: string, index: number): NodeLayout {
  const behaviour = script('LedgerTile', { valueLabel: labelOf('Value'), captionLabel: labelOf('Caption') });
  const box = fromLeft((index % 2) * 308, 56 + Math.floor(index / 2) * 140, 300, 132);
  return plate(name, 'card', { ...box, components: [behaviour] }, [
    text('Value', '64', centred(0, 18, 270, 68), { size: 48, hue: 'darkRed' }),
    text('Caption', '走了几天', centred(0, -36, 280, 34), { hue: 'muted' }),
  ]);
}

const tile = part('LedgerTile', plainTile, 'Tile', 0);

const ledger = script('LedgerPage', {
  noteLabel: labelOf('Note'),
  tiles: TILES.map((name) => ref(name, 'LedgerTile')),
});

export const LEDGER = node('Ledger', { ...WHOLE_PAGE, components: [ledger] }, [
  text('Note', '观音的账。', fromLeft(4, 8, 600, 36), { hue: 'muted', ...LEFT }),
  ...TILES.map(tile),
]);

function plainRegionRow(region: RegionId, index: number): NodeLayout {
  const behaviour = script('RegionSpan', { region, bar: meterOf('Bar'), timeLabel: labelOf('Span') });
  return node(region, { ...fromLeft(0, 16 + index * 54, PAGE.width, 50), components: [behaviour] }, [
    phrase('Name', `region.${region}.name`, fromLeft(20, 8, 284, 34), { brush: false, ...LEFT }),
    meter('Bar', 'bar', [84, 0], 150, 'hurt'),
    text('Span', '7.5天', fromRight(16, 8, 126, 34), { align: 'right' }),
  ]);
}

const regionRow = part('RegionSpan', plainRegionRow, REGION_IDS[0], 0);

function companion(name: string, index: number): NodeLayout {
  return mentionRow(name, 20 + (index % 2) * 290, 60 + Math.floor(index / 2) * 86, 280);
}

const road = script('RoadPage', {
  regions: REGION_IDS.map((region) => ref(region, 'RegionSpan')),
  wall: ref('Wall', 'Mention'),
  companyLabel: labelOf('Company/Caption'),
  company: COMPANY.map((name) => ref(name, 'Mention')),
});

export const ROAD = node('Road', { ...WHOLE_PAGE, components: [road] }, [
  plate('Regions', 'card', fromLeft(0, 6, PAGE.width, 514), REGION_IDS.map(regionRow)),
  mentionRow('Wall', 20, 546, 580),
  plate('Company', 'card', fromLeft(0, 648, PAGE.width, 244), [
    text('Caption', '谁陪得最多', fromLeft(20, 12, 568, 36), { size: 26, hue: 'muted' }),
    ...COMPANY.map(companion),
  ]),
]);
