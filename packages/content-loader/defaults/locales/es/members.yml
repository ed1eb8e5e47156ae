title: Equipo
