title: Members
