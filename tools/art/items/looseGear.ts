import { tinted } from './subject';

export const LOOSE_GEAR_SUBJECTS = {
  patched_robe: tinted('poncho', '#c8b8a0', '#78685c'),
  hemp_wraps: tinted('hand-bandage', '#fdf4dc', '#b8a078'),
  wooden_clogs: tinted('wooden-clogs', '#e8c080', '#9c6838'),
  brocade_cassock: tinted('cape', '#f0603c', '#b82820'),
  bone_mask: tinted('skull-mask', '#fdf8ec', '#b0a890'),
  fruit_mallet: tinted('winged-scepter', '#fbe490', '#c88820'),
  jade_vase_cuff: tinted('ring', '#d8f8e0', '#48a47c'),
  turtle_shell: tinted('turtle-shell', '#d8e0b0', '#58784c'),
  scorpion_spurs: tinted('scorpion-tail', '#e0a0e8', '#702c84'),
  golden_cymbal: tinted('brodie-helmet', '#fbe48c', '#b8801c'),
  yin_yang_plate: tinted('heart-armor', '#fdf8ec', '#484858'),
  deer_staff: tinted('wizard-staff', '#f0c890', '#985030'),
  leopard_steps: tinted('boots', '#fbc4d4', '#c03868'),
  thick_hide: tinted('animal-hide', '#e8b078', '#8c4c2c'),
};
