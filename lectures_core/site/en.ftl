contents = Contents
not-started = The page is loading. If nothing comes, allow JavaScript, and open it from a web server: it cannot run from a file.
site =
    .starting = Starting Python
    .saving = Saving for offline use
    .saved = Works offline
    .waiting-python = Python is starting in your browser, to compute this. The first time, it loads about %s MB.
    .waiting-jieba = Loading the Chinese dictionary, %s MB.
    .waiting-model = Loading a trained model, %s MB.
    .waiting-answer = Computing…
    .not-loaded = A part of the site did not load. Check the connection, and reload the page: what you typed is in its address.
    .not-running = Python could not run in this browser. Reload the page, or try a newer browser: what you typed is in the page's address.
    .only-in-the-app = in the app

in-the-app =
    .train = Live training needs numba, which no browser can run. It is in the app, which runs on your own computer.
    .compare = Comparing methods means training each of them with numba, which no browser can run. It is in the app, which runs on your own computer.
    .evaluate = Scoring vectors needs models that numba trains, and files of your own. It is in the app, which runs on your own computer.
    .worksheet = Homework is set and marked in the app, which runs on your own computer. Students need only this site.
get-the-app = Install Python 3.11 or later, and get a copy of Word Vectors Lab from whoever runs your course.
run-the-app = In its folder, run these commands. On Windows, write `py` for `python3`, and `.venv\Scripts\` for `.venv/bin/`.
open-the-app = Open this page there:
meanwhile = With nothing to install, you can
    .explore = explore vectors that are already trained.

licences-title = Licences
licences = The site carries these programs and fonts, each under its own licence. Its real text is the State of the Union addresses, which are in the public domain.
