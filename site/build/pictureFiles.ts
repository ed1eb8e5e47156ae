export const RASTER = /\.(jpe?g|png|webp|avif|tiff?)$/i;

/** The files that the build makes of each picture. The visual tests make the same ones. */
export const PICTURE_FILES = { widths: [420, 750, 1024, 1200, 1920], quality: 68 };
