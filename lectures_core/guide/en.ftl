## The menu

place-home = Course map
    .idea = Where to start, and how far you have come
place-review = Review
    .idea = Mixed problems, weakest first
place-train = Train
    .idea = Watch a model sort real words
place-explore = Explore
    .idea = Neighbours, analogies and axes
place-evaluate = Evaluate
    .idea = Are the vectors any good?
place-compare = Compare
    .idea = Methods side by side
place-plan = Plans
    .idea = A lecture's stops, for the clicker and for print
place-worksheet = Worksheets
    .idea = Homework with other numbers for each student, and its marking
place-reference = Reference
    .idea = Notation, terms, formulas, errata and papers
section =
    .lab = Lab
    .teaching = Teaching

## The course map

map-title = Word Vectors Lab
map-idea = How does a word become a list of numbers that knows its meaning? Step through the maths with numbers that you can change, then train your own.
start = Start with lesson 1 →
continue = Continue:
practice = Practice
primers-idea = The maths that the lessons use. A dotted term opens its primer.
achievement =
    .watched = stepped through
    .predicted = prediction made
    .solved = exercise solved
    .mastered = mastered
not-yet = not yet: { $achievement }
tally = Mastered: { $mastered } of { $lessons }. Progress stays in this browser.
save-progress = Save to a file
load-progress = Load a file
loading =
    .loaded = The file's progress has been added to this browser's.
    .unreadable = That file is cut short, or is not a progress file, so nothing was changed. Save it again on the other device, and load it as it is.
    .foreign = That file holds no progress of this course, so nothing was changed. Choose a file made with “Save to a file”.
    .damaged = That progress file is damaged: it has an entry that this app never writes. Nothing was changed. Save it again on the other device.
    .newer = That file comes from a newer release of this app, so nothing was changed. Load it there, or update this one.
    .unstored = This browser forbids storage, or holds progress from a newer release, so nothing was changed. Allow site data, or use the newer release.

## Review

review-title = Review
review-idea = Problems on fresh numbers from the lessons that you have done. The weakest and the longest unseen come first.
review-empty = There is nothing to review yet. Step through a lesson to its end, or solve its exercise, and it appears here.
review-queue = This round
review-next = Next problem →
review-lesson = Back to the lesson
result =
    .right = right
    .wrong = missed
