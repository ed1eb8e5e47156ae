import { GIFT_CODES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, countOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import type { GiftCodeBatch } from '../../port/giftCodes.ts';
import { giverFields, giverOf } from '../donations/giverFields.ts';
import { useForestTerms } from '../donations/useForestTerms.ts';
import { usePlantsHint } from '../donations/usePlantsHint.ts';

const when: FormField['when'] = ({ isSold }) => !!isSold;

export function NewBatch(): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tCodes } = useTranslation('deskCodes');
  const { desk } = useDesk();
  const { href } = useRoute();
  const {
    fields: forestFields,
    projectField,
    prices,
    isAgreed,
    loaded,
  } = useForestTerms(tCodes('anyProject'));
  const [amount, setAmount] = useState(0);
  const plants = usePlantsHint('code')(amount, prices.tree);
  const [tree, photo] = [prices.tree, prices.photo].map((price) => formatMxn(price, { short: true }));
  const kept = isAgreed
    ? tCodes('forest.keepPrices', { tree, photo })
    : t('codes.keepPrices', { tree, photo });
  return (
    <DeskPage narrow title={t('codes.issue')}>
      <WhenLoaded loaded={loaded}>
        {() => (
          <DeskForm
            variant="primary"
            submitLabel={t('codes.issue')}
            fields={[
              { name: 'batchLabel', hint: t('codes.labelHint') },
              ...forestFields,
              { name: 'codeCount', kind: 'count', max: GIFT_CODES_AT_ONCE },
              {
                name: 'codeAmount',
                kind: 'amount',
                hint: `${t('codes.amountHint')} ${kept} ${plants}`.trim(),
              },
              projectField,
              { name: 'expiresOn', kind: 'comingDay', optional: true },
              { name: 'isSold', kind: 'checkbox', hint: t('codes.soldHint') },
              ...giverFields(t).map((field) => ({ ...field, when })),
            ]}
            onEdit={(values) => setAmount(centavosOf(values.codeAmount))}
            run={(values, { key }) =>
              desk.giftCodes.issue({
                key,
                label: cleanLine(values.batchLabel),
                count: countOf(values.codeCount),
                amount: centavosOf(values.codeAmount),
                expiresOn: values.expiresOn || null,
                buyer: values.isSold ? giverOf(values) : null,
                prices,
                forestId: values.forest || undefined,
                projectSlug: values.project || undefined,
              })
            }
            done={t('codes.issued')}
            next={({ id }: GiftCodeBatch) => href('codes', { id })}
          />
        )}
      </WhenLoaded>
    </DeskPage>
  );
}
