import { logo } from '@arbolitos/content-loader/generated/brand/logo.ts';
import { treePath } from '@arbolitos/domain/donations/links.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { QrCode } from '@arbolitos/ui/primitives/QrCode/QrCode.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { color, font, fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { usePages } from '../../kit/DeskList/usePages.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';

/** More would keep a phone busy for many seconds. */
const TAGS_A_PRINT = 500;

const Sheet = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));

  @media print {
    grid-template-columns: 1fr 1fr;
  }
`;

const Tag = styled.li`
  ${surface('white')}
  display: grid;
  grid-template-columns: 7.5rem minmax(0, 1fr);
  align-items: center;
  gap: ${space[2]};
  padding: ${space[3]};
  border: 1px dashed ${color.stone};
  font-size: ${fontSize.xs};
  line-height: 1.35;
  overflow-wrap: anywhere;
  break-inside: avoid;

  img {
    display: block;
    width: auto;
    height: ${space[5]};
    margin-bottom: ${space[1]};
    object-fit: contain;
  }
  strong {
    display: block;
    font: 600 ${fontSize.lg} / 1.15 ${font.display};
  }
  b {
    display: block;
    margin-block: ${space[1]};
    font-size: ${fontSize.md};
  }
`;

/** A tag's code is the tree's public address: a donor's camera opens its page, and the desk reads the ID in it. */
export function TreeTags({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, siteUrl, projectName } = useDesk();
  const language = useLanguage();
  const { loaded, pager, top } = usePages(
    (after) => desk.trees.list({ filter: { plantingId: id }, after, size: TAGS_A_PRINT }),
    id,
  );
  return (
    <DeskPage
      title={t('tags.title')}
      intro={t('tags.intro', { max: TAGS_A_PRINT })}
      actions={
        <Button variant="primary" disabled={!loaded.data} onClick={() => window.print()}>
          <Printer />
          {t('tags.print')}
        </Button>
      }
    >
      <div ref={top} tabIndex={-1}>
        <WhenLoaded loaded={loaded}>
          {({ items }) => (
            <Sheet>
              {items
                .filter(({ state }) => state !== 'voided')
                .map((tree) => (
                  <Tag key={tree.id}>
                    <QrCode
                      text={siteUrl + treePath(language, tree.id)}
                      label={t('tags.code', { id: tree.id })}
                    />
                    <p>
                      <img src={logo.src} width={logo.width} height={logo.height} alt="" />
                      {!tree.isNameHidden && tree.name && <strong>{tree.name}</strong>}
                      <b>{tree.id}</b>
                      {[projectName(tree.projectSlug), tree.withPhoto && t('tags.withPhoto')]
                        .filter(Boolean)
                        .join(' · ')}
                    </p>
                  </Tag>
                ))}
            </Sheet>
          )}
        </WhenLoaded>
      </div>
      {pager}
    </DeskPage>
  );
}
