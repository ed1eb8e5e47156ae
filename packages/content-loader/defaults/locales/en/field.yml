title: Field
