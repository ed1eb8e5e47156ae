title: Where gifts come from
intro: Trees and income by forest, and by the link or site that brought each donor. With no dates, everything is counted.
byForest: By forest
bySource: By source
forest: Forest
source: Link or site
pesos: Pesos
forestFile: Gifts by forest
sourceFile: Gifts by source
noForest: No forest
noSource: No known source
through: from {{site}}
gifts_one: 1 gift
gifts_other: '{{count}} gifts'
total: Total
showAll: Show all {{count}} rows
showFewer: Show fewer rows
empty: There are no gifts in this period.
backwards: The period ends before it begins. Check both dates.
howCounted: Each payment and each refund counts on the day it happened, before fees, as in Books. A gift code is income when it is bought, and trees when it is used.
