import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { DonationSummary, MyGifts } from '@arbolitos/domain/donations/api.ts';
import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useLanguage, useOnSite } from '../../../provider/UiContext.ts';
import { TreesWhere } from '../../trees/TreesWhere/TreesWhere.tsx';
import { DonationRecord, type DonorActions } from '../DonationRecord/DonationRecord.tsx';
import { GiftsLinkForm, type GiftsLinkFormProps } from '../GiftsLinkForm/GiftsLinkForm.tsx';

export interface DonorGiftsProps extends DonorActions, GiftsLinkFormProps {
  /** The donor's gifts; or that the link has `expired`, or that the page was opened with `noLink`. */
  gifts: LoadState<MyGifts | 'expired' | 'noLink'>;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** Loads the gifts again after a failure. */
  onRetry?: () => void;
}

const isRunning = ({ subscription }: DonationSummary): number =>
  Number(!!subscription && subscription !== 'cancelled');

/**
 * All the gifts of one e-mail address, running monthly ones first, under one map of their trees. Without a valid link it offers to send one.
 *
 * **Use something else** for the one that was just made: `DonationReceipt`.
 *
 * **Keyboard and screen readers:** each gift is an article with a level 2 heading, as in `DonationRecord`.
 */
export function DonorGifts({ gifts, onRetry, onSendLink, ...record }: DonorGiftsProps): ReactElement {
  const { t } = useTranslation('receipt');
  const onSite = useOnSite();
  const { t: trees } = useTranslation('trees');
  const language = useLanguage();

  return (
    <Loaded state={gifts} failure={t('myGifts.failed')} onRetry={onRetry} minHeight="60vh">
      {(data) =>
        typeof data === 'string' ? (
          <Panel>
            <h2>{t('myGifts.askTitle')}</h2>
            {data === 'expired' && <Notice variant="error">{t('myGifts.expired')}</Notice>}
            <GiftsLinkForm onSendLink={onSendLink} />
          </Panel>
        ) : (
          <Stack $gap={5}>
            <Notice>
              {t(data.donations.length > 0 ? 'myGifts.of' : 'myGifts.empty', { email: data.email })}
            </Notice>
            <TreesWhere title={trees('map.donor')} trees={data.map} projects={record.projects} />
            {[...data.donations]
              .sort((a, b) => isRunning(b) - isRunning(a))
              .map((donation) => (
                <DonationRecord
                  key={donation.receiptToken}
                  donation={donation}
                  heading={<h2>{t(`kinds.${donation.present ? 'present' : donation.kind}`)}</h2>}
                  {...record}
                >
                  <ButtonLink variant="outline" href={onSite(receiptPath(language, donation.receiptToken))}>
                    {t(donation.treeCount > 0 ? 'actions.trees' : 'actions.open')}
                  </ButtonLink>
                </DonationRecord>
              ))}
          </Stack>
        )
      }
    </Loaded>
  );
}
