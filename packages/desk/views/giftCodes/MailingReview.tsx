import { GIFT_CODES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { likelyEmail } from '@arbolitos/domain/fields/likelyEmail.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { Send } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { CodeMailing, MailingPreview } from '../../port/giftCodes.ts';
import type { AddressList } from '../../sheets/readAddressees.ts';
import { useProblemWords } from '../imports/useProblemWords.ts';
import { ReviewedLines } from './ReviewedLines.tsx';

export interface Review {
  list: AddressList;
  known: MailingPreview;
  mailing: Omit<CodeMailing, 'recipients'>;
  fileName?: string;
}

const PEOPLE_SHOWN = 5;
const FAULTS_SHOWN = 20;

const Heading = styled.h2`
  outline: none;
`;

/** Who would get a code, who would not and why, and the button that sends them. */
export function MailingReview({ list, known, mailing, fileName }: Review): ReactElement {
  const { t } = useTranslation('deskCodes');
  const { giftCodes } = useDesk().desk;
  const { href } = useRoute();
  const explain = useProblemWords();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { problem, worksheet } = list;
  if (problem === 'noAddresses' || problem === 'manyColumns' || problem === 'tooMany')
    return <Notice variant="error">{t(`review.${problem}`, { max: GIFT_CODES_AT_ONCE })}</Notice>;
  if (problem) return <Notice variant="error">{explain({ code: problem })}</Notice>;

  const mailedTo = new Map(known.mailed.map((entry) => [entry.email, entry.mailedTo]));
  const people = list.people.filter(({ email }) => !mailedTo.has(email));
  const mailed = list.people
    .filter(({ email }) => mailedTo.has(email))
    .map(({ line, email }) => {
      const other = mailedTo.get(email);
      return { line, text: email, note: other === email ? '' : t('review.corrected', { email: other }) };
    });
  const faults = list.leftOut.map(({ line, text, reason }) => ({ line, text, note: t(`reasons.${reason}`) }));
  const doubts = people.flatMap(({ line, email }) => {
    const likely = likelyEmail(email);
    return likely ? [{ line, text: email, note: t('review.likely', { email: likely }) }] : [];
  });
  const count = people.length;
  const recipients = people.map(({ email, name }) => ({ email, name }));

  return (
    <Stack $gap={4}>
      <Heading ref={heading} tabIndex={-1}>
        {count > 0 ? t('review.title', { count }) : t('review.nobody')}
      </Heading>
      {fileName && (
        <Help>{t(worksheet ? 'review.fromSheet' : 'review.fromFile', { fileName, worksheet })}</Help>
      )}
      <ReviewedLines
        title={t('review.people')}
        lines={people.map(({ line, email, name }) => ({ line, text: email, note: name ?? '' }))}
        shown={PEOPLE_SHOWN}
      />
      <ReviewedLines title={t('review.doubts')} lines={doubts} shown={FAULTS_SHOWN} />
      <ReviewedLines title={t('review.faults')} lines={faults} shown={FAULTS_SHOWN} />
      <ReviewedLines title={t('review.mailed')} lines={mailed} shown={PEOPLE_SHOWN} />
      {count > known.freeCodes && (
        <Notice variant="error">
          {t('review.tooFew', { count: count - known.freeCodes, free: known.freeCodes })}
        </Notice>
      )}
      {count > 0 && count <= known.freeCodes && (
        <>
          <Help>{t('review.before')}</Help>
          <Actions>
            <DeskAction
              variant="primary"
              icon={<Send />}
              label={t('review.send', { count })}
              run={async () => (await giftCodes.mail?.({ ...mailing, recipients })) ?? 0}
              done={(queued) => (queued > 0 ? t('review.queued', { count: queued }) : t('review.overtaken'))}
              next={() => href('codes', { id: mailing.batchId })}
            />
          </Actions>
        </>
      )}
    </Stack>
  );
}
