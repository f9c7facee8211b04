// The party in its two rows, and the pieces with which it is arranged.
import { PALETTE } from '../../../../assets/scripts/data/palette';
import { BATTLE } from '../../../../assets/scripts/data/tuning';
import { asset, FILL, node, part, ref, script, sprite } from '../../language';
import type { ComponentLayout, NodeLayout, NodeOptions } from '../../language';
import { oddsShift, oddsShiftOf } from '../odds';
import { across, blank, centred, fromLeft, picture, plate, spriteOf, tag, tappable } from '../parts';
import { phrase } from '../text';

const TOKEN = 102;
const ROW_GAP = 10;
const CAPTION = 36;
const BACK_WIDTH = (BATTLE.partySize - BATTLE.frontRow) * TOKEN;
const FRONT_WIDTH = BATTLE.frontRow * TOKEN;
export const BOARD_HEIGHT = CAPTION + TOKEN + 6;

export function heroGrip(handle: string): ComponentLayout {
  return script('HeroGrip', { handle: ref(handle, 'cc.UITransform') });
}

/** As on the battlefield, the party faces right. */
function placeBox(place: number): NodeOptions {
  const left = (BATTLE.partySize - 1 - place) * TOKEN + (place < BATTLE.frontRow ? ROW_GAP : 0);
  return fromLeft(left, CAPTION, TOKEN, TOKEN);
}

function plainPlaceToken(place: number): NodeLayout {
  const behaviour = script('PlaceToken', {
    button: ref('.', 'GameButton'),
    grip: ref('.', 'HeroGrip'),
    glow: ref('Glow'),
    portrait: spriteOf('Face'),
    levelTag: ref('Training', 'Tag'),
  });
  return node(`Place${String(place + 1)}`, tappable({ ...placeBox(place), components: [heroGrip('.'), behaviour] }), [
    plate('Glow', 'solid', { ...centred(0, -2, TOKEN, TOKEN + 6), active: false }, [], PALETTE.highlight),
    blank('Face', centred(0, 4, 94)),
    tag('Training', centred(0, -40, 100, 30)),
  ]);
}

const placeToken = part('PlaceToken', plainPlaceToken, 0);

function plainLineupBoard(name: string, left: number, top: number): NodeLayout {
  const tokens = Array.from({ length: BATTLE.partySize }, (_, place) => placeToken(place));
  const behaviour = script('LineupBoard', {
    tokens: tokens.map((token) => ref(token.name, 'PlaceToken')),
    captions: ref('Captions'),
    odds: oddsShiftOf('DropOdds'),
    placePopup: asset.prefab('PlacePopup'),
  });
  const frontLeft = BACK_WIDTH + ROW_GAP;
  return node(name, { ...fromLeft(left, top, frontLeft + FRONT_WIDTH, BOARD_HEIGHT), components: [behaviour] }, [
    plate('BackGround', 'solid', fromLeft(0, 0, BACK_WIDTH, BOARD_HEIGHT), [], '#2c6a4c1c'),
    plate('FrontGround', 'solid', fromLeft(frontLeft, 0, FRONT_WIDTH, BOARD_HEIGHT), [], '#b8362b1c'),
    node('Captions', { widget: FILL }, [
      phrase('BackRow', 'place.back', fromLeft(0, 1, BACK_WIDTH, 34)),
      phrase('FrontRow', 'place.front', fromLeft(frontLeft, 1, FRONT_WIDTH, 34), { hue: 'darkRed' }),
    ]),
    oddsShift('DropOdds', { ...across(0, 0, 1, 34), active: false }),
    ...tokens.map((_, place) => picture(`Vacancy${String(place + 1)}`, 'shadow', vacancyBox(place))),
    ...tokens,
  ]);
}

export const lineupBoard = part('LineupBoard', plainLineupBoard, 'Board', 0, 0);

function vacancyBox(place: number): NodeOptions {
  const { left = 0 } = placeBox(place).widget ?? {};
  return fromLeft(left + 11, CAPTION + 60, 80, 24);
}

/** For the node over the boards and all that can be dragged to them. `GHOST` must be its last child. */
export function heroDrag(...boards: string[]): ComponentLayout {
  return script('HeroDrag', { boards: boards.map((name) => ref(name, 'LineupBoard')), ghost: spriteOf('Ghost') });
}

export const GHOST = node('Ghost', { size: [76, 76], opacity: 220, active: false, components: [sprite(null)] });
