/** The cutscenes' pictures, by the sheet that holds them. A sheet is loaded when one of them is first shown. */
export const SCENERY = {
  'story/scenery': [
    'falling_letters',
    'ox_on_roof',
    'home_at_dusk',
    'frozen_river',
    'letters_sealed',
    'letters_read',
    'heavens_gate',
    'post_hut',
    'bear_at_work',
    'ridge_grave',
    'road_west',
  ],
  'story/scenery_cart': [
    'listener',
    'water_carts',
    'letter_delivered',
    'letter_returned',
    'real_rain',
    'ditch_arrives',
  ],
  'story/scenery_scarlet': ['sick_king', 'queen_reads', 'king_climbs'],
  'story/scenery_mirror': ['painted_mountain', 'master_reads', 'alms_bowl', 'letter_storm', 'night_counter'],
} as const;

export type ScenerySheet = keyof typeof SCENERY;
export type PictureIn<Sheet extends ScenerySheet> = (typeof SCENERY)[Sheet][number];
export type PictureId = PictureIn<ScenerySheet>;

export function sheetOf(picture: PictureId): ScenerySheet {
  const holds = (ids: readonly PictureId[]): boolean => ids.includes(picture);
  return (Object.keys(SCENERY) as ScenerySheet[]).filter((sheet) => holds(SCENERY[sheet]))[0];
}
