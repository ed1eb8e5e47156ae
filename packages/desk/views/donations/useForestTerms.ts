import { formatMxn } from '@arbolitos/domain/money.ts';
import type { TreePrices } from '@arbolitos/domain/prices.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import type { FormField } from '../../kit/DeskForm/fields.ts';
import { useDeskQuery, type Loaded } from '../../kit/useDeskQuery.ts';
import { useForestField } from '../forests/useForestField.tsx';
import { projectOptions } from '../plantings/plantingFields.ts';

interface ForestTerms {
  /** The choice of a forest, which says its agreed price. */
  fields: FormField<'forest'>[];
  projectField: FormField<'project'>;
  /** Today's, with the forest's agreed price for a tree. */
  prices: TreePrices;
  isAgreed: boolean;
  loaded: Loaded<unknown>;
}

/** For a form that takes money for a forest. The address's `forest` is chosen at first. */
export function useForestTerms(noProject: string): ForestTerms {
  const { t } = useTranslation('deskCodes');
  const { desk, projects, projectName } = useDesk();
  const { fields, forest: chosen, loaded } = useForestField({ initial: useRoute().place.params.forest });
  // Read again after a refusal, since a colleague may have changed the price.
  const { data } = useDeskQuery(
    async () => (chosen && (await desk.forests?.get(chosen.id))) ?? null,
    chosen?.id,
  );
  const forest = data && data.id === chosen?.id ? data : chosen;
  const today = usePrices();
  const agreed = forest?.treePrice;
  const hint = agreed ? t('forest.agreed', { price: formatMxn(agreed, { short: true }) }) : t('forest.hint');
  const blank = forest?.projectSlug
    ? t('forest.itsProject', { name: projectName(forest.projectSlug) })
    : noProject;
  return {
    fields: fields.map((field) => ({ ...field, hint })),
    projectField: { name: 'project', optional: true, options: projectOptions(projects, blank) },
    prices: { tree: agreed ?? today.tree, photo: today.photo },
    isAgreed: !!agreed,
    loaded,
  };
}
