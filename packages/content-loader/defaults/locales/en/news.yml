title: News
