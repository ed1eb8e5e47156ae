/** The migrations repeat these numbers, and the backend's tests fail when the two differ. */
export const FOREST_SLUG_MAX_LENGTH = 80;
export const FOREST_TITLE = { min: 3, max: 80 };
export const FOREST_STORY_MAX_LENGTH = 4000;
export const PERSONAL_STORY_MAX_LENGTH = 500;
export const FOREST_GOAL = { min: 1, max: 10_000_000 };
