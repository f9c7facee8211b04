// What the day's trial and a pasted result both show.
import { node, part, ref, script, type NodeLayout } from '../../language';
import { blank, centred, numbered, plate, spriteOf, tappable, TOUCH } from '../parts';
import { sectionBox } from '../popup';
import { columnX, KEY_WIDTH, partyColumns, PITCH, PLACES } from '../rehearsal/columns';
import { labelOf, LEFT, phrase, prose } from '../text';

const PIECES = numbered('Piece', PLACES.length);

const behaviour = script('LentParty', {
  columns: PLACES.map((name) => ref(name, 'HeroColumn')),
  pieces: PIECES.map((name) => ref(name, 'LentPiece')),
  castingsLabel: labelOf('Castings'),
});

function plainLentPiece(name: string, place: number): NodeLayout {
  const box = tappable(centred(columnX(place), 0, PITCH, TOUCH), script('LentPiece', { picture: spriteOf('Picture') }));
  return plate(name, 'card', box, [blank('Picture', centred(0, 0, 68))]);
}

const lentPiece = part('LentPiece', plainLentPiece, 'Piece', 0);

const GEAR = node('Gear', { ...sectionBox(TOUCH), components: [behaviour] }, [
  phrase('Key', 'day_trial.gear', centred(KEY_WIDTH / 2 - 304, 0, KEY_WIDTH, 34), { hue: 'muted', ...LEFT }),
  ...PIECES.map(lentPiece),
]);

/** Rows of a list. Their component is `ref('Gear', 'LentParty')`. */
export function lentParty(canChange: boolean): NodeLayout[] {
  return [partyColumns(canChange), GEAR, prose('Castings', 'ink')];
}
