/** From left to right, which is also the order of their digit keys. */
export const TAB_IDS = ['train', 'party', 'bag', 'leader', 'road', 'inn', 'story', 'wilds'] as const;
export type TabId = (typeof TAB_IDS)[number];
