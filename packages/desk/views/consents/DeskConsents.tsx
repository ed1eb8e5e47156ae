import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';

/**
 * The people who have confirmed that they want the organisation's updates, to export or to take off the list.
 *
 * **Use something else** to mail donors about their own trees: `DeskNews`.
 *
 * **Keyboard and screen readers:** a search form, then a list with one button a person. Taking someone off asks first.
 */
export function DeskConsents(): ReactElement | null {
  const { t } = useTranslation('deskConsents');
  const { t: tDesk } = useTranslation('desk');
  const { consents } = useDesk().desk;
  if (!consents) return null;
  return (
    <DeskPage title={t('title')} intro={t('intro')}>
      <DeskList
        name={t('title')}
        list={consents.list}
        searchLabel={tDesk('search.mail')}
        empty={t('empty')}
        shown={['confirmedAt', 'tickedIn', 'noticeVersion', 'language']}
        facts={({ email, language, confirmedAt, noticeVersion, source }) => ({
          email,
          language: tDesk(`languages.${language}`),
          confirmedAt: { instant: confirmedAt },
          noticeVersion,
          tickedIn: t(`sources.${source}`),
        })}
        card={({ id, email }) => ({
          id,
          title: email,
          body: (
            <Actions>
              <DeskAction
                label={t('withdraw')}
                confirm={t('withdrawQuestion', { email })}
                run={() => consents.withdraw(id)}
                done={t('withdrawn')}
              />
            </Actions>
          ),
        })}
      />
    </DeskPage>
  );
}
