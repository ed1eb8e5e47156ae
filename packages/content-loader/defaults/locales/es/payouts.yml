title: Depósitos de Stripe
