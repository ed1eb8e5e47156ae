title: Estado del mes
