title: Adjuntar varias facturas
