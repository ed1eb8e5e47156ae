title: Care
