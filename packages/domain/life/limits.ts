/** The database repeats each of these. */
export const HEIGHT_MAX_CM = 15_000;
export const MAP_POINTS_MAX = 500;
export const COUNT_PHOTOS_MAX = 4;
