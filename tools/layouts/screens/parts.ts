// The pieces that every screen is made of.
import { PALETTE, type Hue } from '../../../assets/scripts/data/palette';
import { button, FILL, layout, node, part, progressBar, ref, script, sprite } from '../language';
import type { ComponentLayout, NodeLayout, NodeOptions, Pair, Ref } from '../language';
import { labelOf, text, type TextStyle } from './text';

type Children = readonly NodeLayout[];

/** The least size of anything that takes a tap. */
export const TOUCH = 88;

/** The colour of a line that divides a card or a panel. */
export const HAIRLINE = '#9c835866';

export const PAPER = sprite('atlases/ui/paper', { type: 'tiled' });

function adding(box: NodeOptions, ...components: ComponentLayout[]): NodeOptions {
  return { ...box, components: [...components, ...(box.components ?? [])] };
}

/** `Name1`, `Name2` and so on, one for each of `count` nodes. */
export function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${name}${String(index + 1)}`);
}

/** A box placed from its parent's top left corner. */
export function fromLeft(left: number, top: number, width: number, height: number): NodeOptions {
  return { size: [width, height], widget: { left, top } };
}

export function fromRight(right: number, top: number, width: number, height: number): NodeOptions {
  return { size: [width, height], widget: { right, top } };
}

/** A box that stretches with its parent's width. */
export function across(left: number, right: number, top: number, height: number): NodeOptions {
  return { size: [0, height], widget: { left, right, top } };
}

/** A box placed by its centre, from its parent's anchor. */
export function centred(x: number, y: number, width: number, height = width): NodeOptions {
  return { at: [x, y], size: [width, height] };
}

/** A picture from the interface atlas. */
export function picture(name: string, frame: string, box: NodeOptions = {}, tint?: Hue): NodeLayout {
  return node(name, adding(box, sprite(`atlases/ui/${frame}`, { colour: tint && PALETTE[tint] })));
}

/** A nine-sliced picture from the interface atlas. */
export function plate(
  name: string,
  frame: string,
  box: NodeOptions,
  children: Children = [],
  hex?: string,
): NodeLayout {
  return node(name, adding(box, sprite(`atlases/ui/${frame}`, { type: 'sliced', colour: hex })), children);
}

/** Gives the pictures of another atlas. */
export function picturesFrom(
  atlas: string,
): (name: string, frame: string, box?: NodeOptions, children?: Children) => NodeLayout {
  return (name, frame, box = {}, children = []) => node(name, adding(box, sprite(`${atlas}/${frame}`)), children);
}

export const heroPicture = picturesFrom('atlases/heroes');

/** A picture that a component chooses. */
export function blank(name: string, box: NodeOptions = {}): NodeLayout {
  return node(name, adding(box, sprite(null)));
}

/** Lines its children up from left to right, and is as wide as they are. */
export function snugRow(name: string, box: NodeOptions, gap: number, children: Children): NodeLayout {
  return node(name, adding(box, layout({ type: 'row', resize: 'container', spacing: [gap, 0] })), children);
}

export function spriteOf(name: string): Ref {
  return ref(name, 'cc.Sprite');
}

/** Makes a box take taps, through a GameButton or a class that extends it. */
export function tappable(box: NodeOptions, behaviour = script('GameButton'), zoom?: number): NodeOptions {
  return adding(box, button({ zoom }), behaviour);
}

/** For a `tappable` that is meant to be tapped again and again. Any other takes a double tap as one. */
export const RAPID = script('GameButton', { rapid: true });

export function iconButton(name: string, icon: string, box: NodeOptions, behaviour?: ComponentLayout): NodeLayout {
  return plate(name, 'button_paper', tappable(box, behaviour), [picture('Icon', icon, centred(0, 2, 44), 'ink')]);
}

/** Turns a page, or steps a value. */
export function stepButton(name: string, icon: string, box: NodeOptions): NodeLayout {
  return iconButton(name, icon, box, RAPID);
}

export const TEXT_BUTTON_PARTS = { face: spriteOf('.'), caption: labelOf('Caption') };

type ButtonStyle = TextStyle & { rapid?: boolean; repeats?: boolean };

function plainTextButton(name: string, box: NodeOptions, style: ButtonStyle = {}): NodeLayout {
  const { rapid = false, repeats = false } = style;
  const behaviour = script('TextButton', { ...TEXT_BUTTON_PARTS, rapid, repeats });
  const caption = text(
    'Caption',
    name,
    { widget: { left: 14, right: 14, top: 8, bottom: 12 } },
    { size: 28, ...style },
  );
  return plate(name, 'button_paper', tappable(box, behaviour), [caption]);
}

export const textButton = part('TextButton', plainTextButton, 'Button', { size: [300, TOUCH] });

export function textButtonOf(name: string): Ref {
  return ref(name, 'TextButton');
}

function plainTag(name: string, box: NodeOptions): NodeLayout {
  const behaviour = script('Tag', { plaque: spriteOf('.'), word: labelOf('Word') });
  const word = text('Word', name, { widget: { ...FILL, left: 2, right: 2 } }, { hue: 'cream' });
  return plate(name, 'tag', adding(box, behaviour), [word], PALETTE.jade);
}

export const tag = part('Tag', plainTag, 'Tag', { size: [96, 32] });

export function meter(name: string, kind: 'bar' | 'thin', at: Pair, width: number, fill: Hue): NodeLayout {
  const [height, rim] = kind === 'bar' ? [28, 3] : [12, 2];
  const length = width - 2 * rim;
  const bar = progressBar({ bar: ref('Fill'), mode: 'horizontal', length });
  const box: NodeOptions = { at: [-length / 2, 0], size: [length, height - 2 * rim], anchor: [0, 0.5] };
  return plate(name, `${kind}_track`, { at, size: [width, height], components: [bar] }, [
    plate('Fill', `${kind}_fill`, box, [], PALETTE[fill]),
  ]);
}

export function meterOf(name: string): Ref {
  return ref(name, 'cc.ProgressBar');
}
