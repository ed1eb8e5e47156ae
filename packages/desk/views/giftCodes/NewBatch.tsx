import { GIFT_CODES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { cleanLine } from '@arbolitos/domain/fields/text.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, countOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { GiftCodeBatch } from '../../port/giftCodes.ts';
import { giverFields, giverOf } from '../donations/giverFields.ts';

const when: FormField['when'] = ({ isSold }) => !!isSold;

export function NewBatch(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const prices = usePrices();
  const [tree, photo] = [prices.tree, prices.photo].map((price) => formatMxn(price, { short: true }));
  return (
    <DeskPage narrow title={t('codes.issue')}>
      <DeskForm
        variant="primary"
        submitLabel={t('codes.issue')}
        fields={[
          { name: 'batchLabel', hint: t('codes.labelHint') },
          { name: 'codeCount', kind: 'count', max: GIFT_CODES_AT_ONCE },
          {
            name: 'codeAmount',
            kind: 'amount',
            hint: `${t('codes.amountHint')} ${t('codes.keepPrices', { tree, photo })}`,
          },
          { name: 'expiresOn', kind: 'comingDay', optional: true },
          { name: 'isSold', kind: 'checkbox', hint: t('codes.soldHint') },
          ...giverFields(t).map((field) => ({ ...field, when })),
        ]}
        run={(values, { key }) =>
          desk.giftCodes.issue({
            key,
            label: cleanLine(values.batchLabel),
            count: countOf(values.codeCount),
            amount: centavosOf(values.codeAmount),
            expiresOn: values.expiresOn || null,
            buyer: values.isSold ? giverOf(values) : null,
            prices,
          })
        }
        done={t('codes.issued')}
        next={({ id }: GiftCodeBatch) => href('codes', { id })}
      />
    </DeskPage>
  );
}
