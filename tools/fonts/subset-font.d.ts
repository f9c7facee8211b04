declare module 'subset-font' {
  interface Options {
    targetFormat: 'truetype';
    preserveNameIds?: number[];
    keepFeatures?: string[];
    noHinting?: boolean;
  }
  export default function subsetFont(font: Buffer, characters: string, options: Options): Promise<Buffer>;
}
