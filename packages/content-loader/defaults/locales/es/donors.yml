title: Donantes
