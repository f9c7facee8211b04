// The package's main entry exports nothing at run time, and the entry that works has no types.
declare module 'maxrects-packer/dist/maxrects-packer.mjs' {
  export * from 'maxrects-packer';
}
