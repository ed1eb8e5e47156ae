import type { DeskForest, ForestsDesk, ForestState } from '../port/forests.ts';
import { listOf, refuse, tableOf } from './tables.fixtures.ts';

export const campaign: DeskForest = {
  id: 'mothers',
  createdAt: '2025-04-14T18:00:00Z',
  slug: 'dia-de-las-madres',
  kind: 'campaign',
  language: 'es',
  title: 'Un bosque para mamá',
  story: 'Este diez de mayo, regálale un árbol que crezca con ella.',
  titleEn: null,
  storyEn: null,
  picture: 'blossom',
  picturePath: null,
  pictureUrl: null,
  logoPath: null,
  logoUrl: null,
  goal: 1000,
  endsOn: null,
  projectSlug: null,
  treePrice: null,
  ownerEmail: null,
  closedAt: null,
  hasEnded: false,
  isListed: true,
  isFeatured: true,
  isHidden: false,
  awaitsReview: false,
  trees: 640,
  income: 2_240_000,
};

export const companyForest: DeskForest = {
  ...campaign,
  id: 'bakery-forest',
  slug: 'panaderia-de-ejemplo',
  kind: 'company',
  title: 'Panadería de Ejemplo',
  story: 'Un árbol por cada persona que trabaja con nosotros.',
  picture: 'grove',
  goal: 2000,
  projectSlug: 'patamban',
  treePrice: 3000,
  isFeatured: false,
  trees: 500,
  income: 1_500_000,
};

export const personalForest: DeskForest = {
  ...campaign,
  id: 'birthday',
  slug: 'los-treinta-de-lucia',
  kind: 'personal',
  title: 'Los treinta de Lucía',
  story: 'Este año no quiero regalos. Quiero treinta árboles.',
  picture: 'birthday',
  goal: 30,
  ownerEmail: 'lucia@example.org',
  isListed: false,
  isFeatured: false,
  awaitsReview: true,
  trees: 12,
  income: 42_000,
};

/** More than a form's picker lists at once. */
export const manyForests: DeskForest[] = [
  ...Array.from({ length: 30 }, (_, index) => ({
    ...personalForest,
    id: `personal-${index}`,
    slug: `lucia-${index}`,
  })),
  companyForest,
];

const IS_IN: Record<ForestState, (forest: DeskForest) => boolean> = {
  waiting: ({ awaitsReview }) => awaitsReview,
  open: (forest) => !IS_IN.ended(forest) && !forest.isHidden,
  ended: ({ closedAt, hasEnded }) => !!closedAt || hasEnded,
  hidden: ({ isHidden }) => isHidden,
};

export function fakeForests(initial = [personalForest, campaign, companyForest]): ForestsDesk {
  const forests = tableOf(initial);
  const every = async (): Promise<DeskForest[]> => (await forests.list({ size: Infinity })).items;
  const credits = new Map<string, string | null>();
  return {
    async list(query = {}) {
      const state = query.filter?.state;
      return listOf((await every()).filter((forest) => !state || IS_IN[state](forest)))(query);
    },
    get: forests.get,
    async save({ key, id, ...draft }) {
      if (id) return forests.change(id, draft);
      if ((await every()).some(({ slug }) => slug === draft.slug)) return refuse('slug_taken')();
      return forests.add({ ...campaign, ...draft, id: key, trees: 0, income: 0 });
    },
    setClosed: (id, closed) => forests.change(id, { closedAt: closed ? campaign.createdAt : null }),
    setHidden: (id, isHidden) => forests.change(id, { isHidden }),
    review: (id, isListed) => forests.change(id, { isListed, awaitsReview: false }),
    async toReview() {
      const waiting = (await every()).filter(IS_IN.waiting);
      return { count: waiting.length, since: waiting[0]?.createdAt ?? null };
    },
    async waitingTrees(id) {
      const { projectSlug, trees } = await forests.get(id);
      return trees > 0 ? [{ projectSlug, count: trees }] : [];
    },
    async creditOf(plantingId) {
      const id = credits.get(plantingId);
      return id ? forests.get(id) : null;
    },
    credit: async (plantingId, { to }) => void credits.set(plantingId, to),
    creditedPlantings: async () => [],
    moveGift: async () => undefined,
  };
}
