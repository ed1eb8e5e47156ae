import { fireEvent, render, screen } from '@testing-library/react';
import { PrivacyNote } from '../primitives/PrivacyNote/PrivacyNote.tsx';
import { DonationReceipt } from '../sections/giving/DonationReceipt/DonationReceipt.tsx';
import { Hero } from '../sections/home/Hero/Hero.tsx';
import { LanguageToggle } from '../sections/layout/LanguageToggle/LanguageToggle.tsx';
import { SiteHeader } from '../sections/layout/SiteHeader/SiteHeader.tsx';
import { TreeProfile } from '../sections/trees/TreeProfile/TreeProfile.tsx';
import {
  donorActions,
  paidReceipt,
  plantedTree,
  ready,
  unpaidReceipt,
} from '../storybook/donationFixtures.ts';
import { ArbolitosProvider } from './ArbolitosProvider.tsx';

const SITE = 'https://trees.example';

function addressesIn(element, siteUrl?: string): string[] {
  const { container } = render(
    <ArbolitosProvider language="en" siteUrl={siteUrl}>
      {element}
    </ArbolitosProvider>,
  );
  return [...container.querySelectorAll('a')].map((link) => decodeURIComponent(link.getAttribute('href')!));
}

const receiptOf = (receipt) => <DonationReceipt {...donorActions} projects={[]} receipt={ready(receipt)} />;

test.each([
  ['the header', <SiteHeader name="Trees" page={{ route: 'about' }} />],
  ['a paid receipt', receiptOf(paidReceipt)],
  ['a failed receipt', receiptOf(unpaidReceipt('failed'))],
  ['a tree', <TreeProfile tree={plantedTree} projects={[]} />],
])("what %s links to or shares is on the organisation's site", (_, element) => {
  const addresses = addressesIn(element, SITE);
  expect(addresses.join()).toContain(`${SITE}/`);
  expect(addresses.filter((address) => /^\/|localhost|undefined/.test(address))).toEqual([]);
});

test('addresses that the app passes in, and the desk, stay with the app', () => {
  const addresses = addressesIn(
    <>
      <Hero title="Plant" text="One." button="Start" href="/give" picture={{ src: '/a.jpg', alt: '' }} />
      <LanguageToggle page={{ route: 'admin' }} />
      <TreeProfile tree={plantedTree} projects={[]} origin="https://host.example" />
    </>,
    SITE,
  );
  expect(addresses.slice(0, 2)).toEqual(['/give', '/admin']);
  expect(addresses.join()).toContain('https://host.example/en/my-trees?id=');
});

test('with no address at all, what is shared is still a whole address', () => {
  const addresses = addressesIn(<TreeProfile tree={plantedTree} projects={[]} />);
  expect(addresses.join()).toContain('http://localhost/en/my-trees?id=');
});

test.each([
  [` ${SITE}/ `, SITE],
  [`${SITE}/mx/`, `${SITE}/mx`],
  ['', ''],
])('"%s" is read as "%s"', (siteUrl, start) => {
  addressesIn(<PrivacyNote purpose="" />, siteUrl);
  expect(screen.getByRole('link')).toHaveAttribute('href', `${start}/en/privacy-notice`);
});

test.each(['trees.example', '/trees', 'https://', `${SITE}/?from=us`, 'javascript:void 0'])(
  '"%s" is refused',
  (siteUrl) => {
    jest.spyOn(console, 'error').mockImplementation(() => undefined);
    expect(() => addressesIn(null, siteUrl)).toThrow('siteUrl must be a whole address');
  },
);

test("the language link does not hand the app's query to the organisation's site", () => {
  window.history.replaceState(null, '', '/?token=secret#part');
  addressesIn(<LanguageToggle page={{ route: 'home' }} />, SITE);
  fireEvent.focus(screen.getByRole('link'));
  expect(screen.getByRole('link')).toHaveAttribute('href', `${SITE}/`);
  window.history.replaceState(null, '', '/');
});
