/** In pixels. Media queries cannot read custom properties, so a theme cannot change these. */
export const breakpoints = { sm: 560, md: 768, lg: 1024, xl: 1200 } as const;
