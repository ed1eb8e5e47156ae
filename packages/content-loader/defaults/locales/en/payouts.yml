title: Stripe payouts
