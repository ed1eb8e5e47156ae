title: Donors
