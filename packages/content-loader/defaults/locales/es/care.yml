title: Cuidado
