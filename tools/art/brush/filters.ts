import { INK } from './palette';
import { oval } from './shapes';
import { flat } from './svg';

type FilterName = 'soft' | 'mist' | 'wet' | 'dry' | 'grain';

const REGION = 'x="-25%" y="-40%" width="150%" height="180%" color-interpolation-filters="sRGB"';

/** Belongs in the <defs> of any picture that calls `filter`. */
export const FILTERS = `
<filter id="soft" ${REGION}><feGaussianBlur stdDeviation="2.5"/></filter>
<filter id="mist" x="-30%" y="-150%" width="160%" height="400%"><feGaussianBlur stdDeviation="14"/></filter>
<filter id="wet" ${REGION}>
  <feTurbulence type="fractalNoise" baseFrequency=".045" numOctaves="4" seed="3"/>
  <feDisplacementMap in="SourceGraphic" scale="9" xChannelSelector="R" yChannelSelector="G" result="bled"/>
  <feTurbulence type="fractalNoise" baseFrequency=".03 .012" numOctaves="4" seed="9"/>
  <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  .9 0 0 0 .48"/>
  <feComposite in="bled" operator="in"/>
</filter>
<filter id="dry" ${REGION}>
  <feTurbulence type="fractalNoise" baseFrequency=".012 .4" numOctaves="3" seed="5"/>
  <feDisplacementMap in="SourceGraphic" scale="13" xChannelSelector="R" yChannelSelector="A"/>
</filter>
<filter id="grain" x="0" y="0" width="100%" height="100%">
  <feTurbulence type="fractalNoise" baseFrequency=".55 .3" numOctaves="2"/>
  <feColorMatrix values="0 0 0 0 .3  0 0 0 0 .2  0 0 0 0 .1  .34 0 0 0 -.14"/>
</filter>`;

export const filter = (name: FilterName, body: string): string => `<g filter="url(#${name})">${body}</g>`;

export const shadow = (x: number, y: number, rx: number): string =>
  filter('soft', flat(oval(x, y, rx, rx * 0.2), INK, 0.3));
