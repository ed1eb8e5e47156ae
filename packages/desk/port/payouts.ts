export type PayoutsDesk = object;
