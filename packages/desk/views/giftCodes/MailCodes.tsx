import { CODE_MESSAGE_MAX_LENGTH, CSV_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { cleanParagraphs } from '@arbolitos/domain/fields/text.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { randomUuid } from '@arbolitos/domain/randomUuid.ts';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { optionsOf, type Values } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { DeskError } from '../../port/errors.ts';
import { readAddressees } from '../../sheets/readAddressees.ts';
import { MailingReview, type Review } from './MailingReview.tsx';

type Name = 'listSource' | 'addresses' | 'listFile' | 'mailLanguage' | 'message';

/** Mails each person of a list one code of a batch, after a review of the list. */
export function MailCodes({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('deskCodes');
  const { t: tDesk } = useTranslation('desk');
  const { giftCodes } = useDesk().desk;
  const batch = useDeskQuery(async () => {
    if (!giftCodes.batch || !giftCodes.mail) throw new DeskError('not_found');
    return giftCodes.batch(id);
  }, id);
  const [review, setReview] = useState<Review>();
  const edits = useRef(0);

  const check = async (values: Values<Name>, file: File): Promise<void> => {
    const checked = edits.current;
    setReview(undefined);
    const isFile = values.listSource === 'file';
    const list = await readAddressees(isFile ? new Uint8Array(await file.arrayBuffer()) : values.addresses);
    const known = await giftCodes.previewMail?.(
      id,
      list.people.map(({ email }) => email),
    );
    // What was typed meanwhile has not been reviewed.
    if (!known || checked !== edits.current) return;
    const language = oneOf(LANGUAGES, values.mailLanguage) ?? 'es';
    const mailing = { key: randomUuid(), batchId: id, language, message: cleanParagraphs(values.message) };
    setReview({ list, known, mailing, fileName: isFile ? file.name : undefined });
  };

  return (
    <DeskPage
      narrow
      title={t('mail.title')}
      intro={batch.data && t('mail.intro', { label: batch.data.label })}
    >
      <WhenLoaded loaded={batch}>
        {() => (
          <DeskForm<Name, void>
            variant={review ? 'outline' : 'primary'}
            submitLabel={t('mail.review')}
            fields={[
              { name: 'listSource', options: optionsOf(['pasted', 'file'], (source) => t(`mail.${source}`)) },
              {
                name: 'addresses',
                kind: 'text',
                rows: 6,
                max: Infinity,
                hint: t('mail.pastedHint'),
                when: ({ listSource }) => listSource === 'pasted',
              },
              {
                name: 'listFile',
                kind: 'file',
                accept: '.xlsx,.csv,.tsv,.txt,text/*',
                max: CSV_MAX_BYTES,
                hint: t('mail.fileHint'),
                when: ({ listSource }) => listSource === 'file',
              },
              {
                name: 'mailLanguage',
                options: optionsOf(LANGUAGES, (language) => tDesk(`languages.${language}`)),
              },
              {
                name: 'message',
                kind: 'text',
                optional: true,
                max: CODE_MESSAGE_MAX_LENGTH,
                hint: t('mail.messageHint'),
              },
            ]}
            onEdit={() => {
              edits.current++;
              setReview(undefined);
            }}
            run={(values, { file }) => check(values, file('listFile'))}
          />
        )}
      </WhenLoaded>
      {review && <MailingReview {...review} />}
    </DeskPage>
  );
}
