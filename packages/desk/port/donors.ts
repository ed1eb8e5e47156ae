export type DonorsDesk = object;
