/** The database repeats each of these. */
export const HEIGHT_MAX_CM = 15_000;
export const MAP_POINTS_MAX = 500;
export const COUNT_PHOTOS_MAX = 4;

/** A project's position is that of its town, and its plots lie around it. The desk passes this to the database. */
export const PROJECT_RADIUS_KM = 50;
