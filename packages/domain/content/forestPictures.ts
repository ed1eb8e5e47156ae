import type { Picture } from './picture.ts';

/** One of the pictures that a forest can choose. */
export interface ForestPicture {
  /** What the database keeps. */
  name: string;
  /** What whoever chooses it reads, such as "Birthday". */
  label: string;
  picture: Picture;
}
