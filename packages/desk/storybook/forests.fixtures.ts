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

const IS_IN: Record<ForestState, (forest: DeskForest) => boolean> = {
  waiting: ({ awaitsReview }) => awaitsReview,
  open: (forest) => !IS_IN.ended(forest) && !forest.isHidden,
  ended: ({ closedAt, hasEnded }) => !!closedAt || hasEnded,
  hidden: ({ isHidden }) => isHidden,
};

export function fakeForests(initial = [personalForest, campaign, companyForest]): ForestsDesk {
  const forests = tableOf(initial);
  const every = async (): Promise<DeskForest[]> => (await forests.list({ size: Infinity })).items;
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
  };
}
