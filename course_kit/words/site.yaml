# course site. What a live page says is in site/live/.

# site/build.py
not a course: >-
  {folder} is not a copy of the course: it has no {file}.
folder of lessons: >-
  {folder} holds the lessons. Name another folder with --out.
page not linked: >-
  Left out, since no page links to it: {path}
links to nothing: Links to {path} became plain text, since the course has no such notebook.
name of the site's: The site needs this name for itself. Rename {path}

# site/pages.py
no linked file: The link {link} leads to no file in {folder}. Correct it, or remove it.

# site/preview.py
port taken: Port {port} cannot be used. Choose another with --port.

# site/live/fetch.py
needs npm: Building the website needs npm. Install Node.js, which includes it.
package not fetched: >-
  {package} could not be fetched. The first build needs the internet.

# site/theme/conf.py
no JavaScript: JavaScript is off, so the labs are pictures and answers are not checked.
nothing found: Nothing was found. Try fewer words, or only the beginning of a word.
