import { donationChecks } from '@arbolitos/domain/donations/fields.ts';
import { problemsIn } from './checks.ts';

const checks = {
  email: donationChecks.email,
  phone: donationChecks.phone,
  'treeNames[1]': donationChecks.treeName,
  treeCount: (typed) => (Number(typed) > 0 ? undefined : 'required'),
};

test('each faulty field is named by its path', () => {
  const values = { email: 'ana@example.org', treeNames: ['', 'a'.repeat(26)], treeCount: 0 };
  expect(problemsIn(checks, values)).toEqual({ 'treeNames[1]': 'tooLong', treeCount: 'required' });
});
