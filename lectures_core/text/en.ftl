## Formats and encodings

format =
    .plain = Plain text
    .html = HTML
    .subtitles = Subtitles
    .table = A table (CSV or TSV)
    .jsonl = JSON lines
encoding =
    .utf_8 = UTF-8
    .utf_16 = UTF-16
    .utf_16_le = UTF-16, little-endian
    .utf_16_be = UTF-16, big-endian
    .utf_32 = UTF-32
    .cp1252 = Windows-1252 (Western European)
    .cp1251 = Windows-1251 (Cyrillic)
    .koi8_r = KOI8-R (Cyrillic)
    .cp866 = DOS 866 (Cyrillic)
    .gb18030 = GB18030 (simplified Chinese)
    .big5 = Big5 (traditional Chinese)
    .cp932 = Shift-JIS (Japanese)

## Files that cannot be read

in-file = { $name }: { $sentence }
wrong-kind =
    This is { $kind ->
        [pdf] a PDF document
        [word] a Word document
        [odt] an OpenDocument text
        [rtf] a rich text document
        [epub] an EPUB book
        [excel] an Excel workbook
        [ods] an OpenDocument spreadsheet
        [zip] an office document, or a zip inside an archive or folder
        [picture] a picture
       *[unknown] a .{ $extension } file
    }. What is wanted is plain text, such as a .txt or .csv file.
several-files = This holds { $files } files. Give one of them.
file-not-in-encoding = The file is not { $encoding } text. Choose another encoding.
line-not-in-encoding = Line { $line } is not { $encoding } text. Choose another encoding.
not-text = The file does not look like text. Save it as UTF-8 text, or name its encoding.
html-unclosed-tag = The HTML never closes a { $tag }. Mend it, or read it as plain text.
html-unclosed-comment = The HTML never closes a comment. Mend it, or read it as plain text.
html-broken = The HTML is broken at line { $line }. Mend it, or read it as plain text.
not-json-lines = This is not JSON with one object on each line. Save it so, or read it as plain text.
no-table = No rows of cells between tabs, commas or semicolons were found. Read it as plain text.
column-without-table = No table was found, so no column “{ $column }”. Read it as a table, or name no column.
no-such-column =
    This looks like { $kind ->
        [jsonl] JSON lines
       *[table] a table
    }, but it has no column “{ $column }”. Choose { $names }, or read it as plain text.
unclear-column =
    This looks like { $kind ->
        [jsonl] JSON lines
       *[table] a table
    }, but its column of text is not clear. Choose { $names }, or read it as plain text.

## What was read

read-files = Read { $files } files.
read-as = Read as { $reading }.
read-some-as = Read { $files } as { $reading }.
reading =
    .subtitles = subtitles, without their times
    .html = HTML, without its tags
    .table = a table, from column “{ $column }”
    .jsonl = JSON lines, from column “{ $column }”
rows-used = Rows used: { $rows }. Skipped as empty or out of shape: { $skipped }.
colours-left-out = Terminal colour codes were left out.
files-left-out = Files left out, as they cannot be read as text: { $names }.
bytes-left-out = Bytes that the encoding lacks were left out, first on { $places }.
line = line { $line }
line-of-file = line { $line } of { $name }
encoding-guessed = The encoding was guessed as { $encoding }: “{ $words }”. If that looks wrong, choose another.

## Texts that cannot be trained on

no-words = The text has no words. Give it some sentences to learn from.
no-short-words = The text has no words of { $most } characters or fewer. Give it some sentences to learn from.
too-many-words = The text has more than { $most } distinct words. Use a part of it.
all-too-rare = No word occurs { $wanted } times: the commonest occurs { $most }. Lower the minimum count, or give more text.
one-sentence = One sentence cannot be both trained on and held out. Give more sentences.
no-such-opening = No sentence begins with “{ $opening }”. Try other words.

## A lesson's text

passage-too-long = The text has { $characters } characters, and a lesson takes { $most }. Shorten it, or train on it in the lab.
passage-empty = The text has no words. Type a sentence or two.
passage-word-too-long = One word has { $characters } characters, and the limit is { $most }. Put spaces between the words.
