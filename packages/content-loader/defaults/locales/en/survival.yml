rate: '{{percent}}% survival'
estimate: '{{percent}}% estimated survival'
seen_one: 'We looked at {{count}} tree on {{day}}. Alive: {{alive}}.'
seen_other: We looked at {{count}} trees on {{day}} and found {{alive}} alive.
seenUntil_one: 'We looked at {{count}} tree, on {{day}}. Alive: {{alive}}.'
seenUntil_other: We looked at {{count}} trees and found {{alive}} alive. The latest count was on {{day}}.
diedBefore_one: The figure includes {{count}} known to have died.
diedBefore_other: The figure includes {{count}} known to have died.
covered_one: The figure covers only what has been counted ({{count}} tree).
covered_other: The figure covers only the plantings counted so far ({{count}} trees).
none: Not yet counted
noneHint: We will know how many live when we go back to see them.
