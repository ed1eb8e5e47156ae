all: All
byCountry: Projects by country
count_one: '{{count}} project'
count_other: '{{count}} projects'
empty: No projects were found for the selected filter.
seeAll: See all projects
more: Discover more projects
back: Back to projects
