export * from './filters';
export * from './motifs';
export * from './palette';
export * from './picture';
export * from './random';
export * from './shapes';
export * from './strokes';
export * from './svg';
