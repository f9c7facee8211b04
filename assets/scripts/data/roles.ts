export const ROLE_IDS = ['striker', 'guardian', 'healer', 'trickster', 'herald'] as const;
export type RoleId = (typeof ROLE_IDS)[number];
