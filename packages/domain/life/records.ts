/** What pages get of a tree's life: the database's rows, with the address of each photo. */
import type * as z from 'zod/mini';
import type * as shapes from './shapes.ts';

export type LifeEvent = Omit<z.infer<typeof shapes.lifeEventRow>, 'photoPath'> & { photoUrl: string | null };

export type TreeLife = Omit<z.infer<typeof shapes.treeLifeRow>, 'events'> & { events: LifeEvent[] };

export type PublicPlantingRow = z.infer<typeof shapes.publicPlantingRow>;

export type PublicPlanting = Omit<PublicPlantingRow, 'photoPaths'> & {
  photoUrls: string[];
};

export interface ProjectFigures {
  figures: shapes.TreeFigures;
  plantings: PublicPlanting[];
}
