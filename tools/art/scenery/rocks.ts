import { clip, filter, flat, group, INK, line, mix, oval, random, rule, times, wash } from '../brush';

/** A rock face of any outline, in a landmark's space: a mineral wash, cracks and moss inside a wet ink edge. */
export function crag(outline: string, colour: string, foot = '#cfc8a0'): string {
  const cracks = times(90, () =>
    line(
      `M${random(-140, 140)} ${random(-220, -30)}q${random(-8, 8)} 14 ${random(-6, 6)} ${random(22, 50)}`,
      random(1.2, 4),
      INK,
      random(0.15, 0.45),
    ),
  );
  const moss = times(70, () =>
    flat(oval(random(-140, 140), random(-220, -50), random(2, 5), random(1.2, 2.2)), '#1f332e', 0.5),
  );
  const shade = filter('soft', rule(outline, 20, INK, 0.26));
  return group(
    wash(outline, [0, colour], [0.5, mix(colour, foot, 0.4)], [1, foot]),
    filter('wet', clip(outline, shade + cracks + moss) + rule(outline, 2.6)),
  );
}
