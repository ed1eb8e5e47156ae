title: Attach many invoices
