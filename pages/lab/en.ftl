## Every page

question = Question
things-to-try = Things to try
show-me = Show me
done = Done
detect = Detect
upload = Upload a file…
dropped = “{ $name }” was dropped, because { $why }.
dismiss = Dismiss
link =
    .left-out = Part of the link was left out.
    .allowed = “{ $name }” can be { $allowed }.
no-room-for-uploads = The server had no room for { $files }: it holds up to { $most } MB of your uploads at a time. Remove what you do not need, and upload that again.

## Choosing a corpus

corpus = Corpus
    .sotu-early = State of the Union to 1899
    .sotu-late = State of the Union from 1945
    .paste = Paste a text…
corpus-note =
    .generated = Made from sentence patterns, so its structure is known.
    .sotu = Real speeches since 1790, in the language of their day. From the American Presidency Project.
    .period = From the American Presidency Project.
corpus-size = { $tokens } tokens, { $distinct } distinct.
overlong = Left out for their length: { $count }.
reading-text = Reading the text
paste = Your text
    .placeholder = English, Russian, Chinese… The more, the better.
    .name = Pasted text
    .too-long = Up to { $most } characters can be pasted. Upload the text as a file.
texts = Text, HTML, subtitles or tables, packed or not
    .folder = A whole folder
    .still-loaded = Still loaded: { $name }
    .too-large = Together these have more than { $most } MB. Remove some, or pack them in a zip.
    .unnamed = Upload
    .several = { $first } and { $count } more
    .again = Give the text again.
reading =
    .encoding = Encoding
    .format = Read as
    .column = Column with the text

## Downloads

download = Download
    .offer = **{ $title }**, about { $size }
    .kept = It is fetched once, checked, and kept on the computer that runs the app.
    .connecting = Connecting…
    .progress = Downloading: { $done } of about { $size }
megabytes = { $size } MB
kilobytes = { $size } kB

## Choosing vectors

vectors = Vectors
    .pretrained = Pretrained: { $title }
    .yours = { $name } (yours)
    .reading = Reading the vectors
    .making = Making the vectors
    .gone = The vectors that were chosen are not here, so others are shown. Models stay with the browser that made them, until they are deleted or dropped, or the server restarts. Train or upload them again.
open-in =
    .explore = Ask them for neighbours and analogies
    .evaluate = Score them

## Files of vectors

vector-files = word2vec, GloVe, fastText .vec or CSV, compressed or not, or both of the Embedding Projector's files. Only you will see them.
    .limit = Read at most this many words
    .example = In the text formats, each line is a word and then its numbers:
    .cut = { $name }, first { $count } words
    .unused = “{ $name }” was not used.
    .read = Read the vectors
format = Format
    .text = word2vec text or .vec
    .binary = word2vec binary
    .glove = GloVe text (no header)
save = Save vectors
    .text = word2vec text
    .binary = word2vec binary
    .projector = Embedding Projector TSV
    .spaces = Some of these words hold a space, which word2vec files cannot carry.

## My models

shelf = My models
    .button = My models ({ $count })
    .crowded = The server's memory is nearly full, so your older models may go. Save any that you need.
    .full = You have { $count } models, the most that are kept. Another will replace “{ $oldest }”. Save it, or delete one, under **My models**.
    .about = Newest first. The server keeps { $count }, until { $minutes } minutes after your last tab closes. Type in a name to change it.
    .name = Name
    .delete = Delete
    .delete-for-good = Delete for good

## Charts, and the map of words

chart = Chart
    .save = Save as a picture
    .axis = Axis { $number }: { $share } of the variance
# Plotly finds each of its own words by this English, so keep it as Plotly has it.
plotly =
    .zoom = Zoom
    .pan = Pan
    .zoom-in = Zoom in
    .zoom-out = Zoom out
    .reset-axes = Reset axes
    .reset-camera = Reset camera to default
    .zoom-back = Double-click to zoom back out
    .isolate = Double-click on legend to isolate one trace
group =
    .all = all
    .common-words = common words
    .your-words = your words
map = { $method } map of { $count } words
    .projection = Projection
    .dimensions = Dimensions
    .dims = { $dims }-D
    .words = Words on the map
    .groups = Word groups
    .around = Neighbourhood
    .frequent = Frequent words
    .find = Find on the map
    .find-placeholder = Find words on the map
    .arranging = Arranging the words
map-note =
    .pca = This view keeps { $share } of the variance of these { $count } unit vectors.
    .tsne = t-SNE of { $count } words, perplexity { $perplexity }. It keeps neighbours together; the sizes of clusters and the gaps between them mean nothing.
    .flat = The vectors are only { $dim }-dimensional, so the other axes add nothing.
    .lines = Lines join “{ $word }” to its neighbours in all { $dim } dimensions.
    .zoom = Zoom in for more labels.
    .turn = Drag to turn.
