/** What SQL gives for the e-mails about a tree after its planting. */
import { namedTree, textOrNull } from '@arbolitos/domain/donations/shapes.ts';
import { survival } from '@arbolitos/domain/life/shapes.ts';
import * as z from 'zod/mini';

/** `trees` holds ten at most. */
const aboutTrees = <Facts extends z.core.$ZodLooseShape>(facts: Facts) =>
  z.object({ firstName: z.string(), treeCount: z.number(), trees: z.array(z.extend(namedTree, facts)) });

export const TREE_MAIL_PAYLOADS = {
  'trees-died': aboutTrees({ foundDeadOn: z.string() }),
  'death-withdrawn': z.object({ firstName: z.string(), trees: z.array(namedTree) }),
  'planting-corrected': aboutTrees({
    species: textOrNull,
    plantedOn: z.string(),
    place: textOrNull,
    projectSlug: textOrNull,
  }),
  /** Its `trees` are those that were seen alive, and `treeCount` is all the donor's. */
  'tree-news': z.extend(aboutTrees({ seenOn: z.string(), heightCm: z.nullable(z.number()) }), {
    /** From staff. */
    message: textOrNull,
    newsToken: z.string(),
    plantedCount: z.number(),
    awaitingReplacement: z.number(),
    /** Six at most, each with one of the donor's trees in it. */
    plantings: z.array(
      z.object({
        projectSlug: z.string(),
        plantedOn: z.string(),
        treeCount: z.number(),
        treeId: z.string(),
        survival: z.nullable(survival),
      }),
    ),
  }),
};
