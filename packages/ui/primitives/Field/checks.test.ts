import { donationChecks } from '@arbolitos/domain/donations/fields.ts';
import fc from 'fast-check';
import { problemsIn } from './checks.ts';
import { yupProblems } from './yupProblems.ts';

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

test('a form gets the same answer before and after yup arrives', () => {
  const typed = fc.oneof(fc.string({ maxLength: 40 }), fc.emailAddress(), fc.constant('5512345678'));
  const forms = fc.record({ email: typed, phone: typed, treeNames: fc.array(typed), treeCount: fc.nat(2) });
  fc.assert(
    fc.property(forms, (values) => {
      expect(yupProblems(checks, values)).toEqual(problemsIn(checks, values));
    }),
    { seed: 1 },
  );
});
