"""From a path, an upload or a paste to text, or to the rows of a workbook's sheet."""

import io
import os
import re
import zipfile
import zlib
from functools import partial
from itertools import count
from pathlib import Path
from typing import TypeAlias

import chardet
import python_calamine as calamine

from course_lib.data.cells import Cell
from course_lib.data.rows import Rows
from course_lib.inputs.doubts import Unsettled
from course_lib.text import listing, number, quoted, refusal, say

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview

UPLOADS = Path("uploads")
MOST_BYTES = 100_000_000
MOST_CELLS = 20_000_000  # of a sheet, empty ones included: calamine holds them all in memory
# The fewer there are to choose from, the less often a short file is mistaken.
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_ENCODINGS += ["cp1251", "koi8-u", "mac-cyrillic", "cp866", "cp1125", "iso8859-5"]  # Cyrillic
_ENCODINGS += ["cp1252", "cp1250", "cp1254", "cp1257", "mac-roman", "cp850", "iso8859-2"]  # Latin
_ENCODINGS += [
    "cp1253",
    "cp1255",
    "cp1256",
    "cp874",
    "cp932",
    "euc-jp",
    "cp949",
    "gb18030",
    "big5hkscs",
]
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(r"\s*(<(!--|!doctype|\?xml|html|head|meta|style|body|div|table)|MIME-V)", re.I)
_FILLED = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)><(?!/)')  # a sheet's cell


def contents(
    source: Source, name: str | None, sheet: str | int | None, encoding: str | None
) -> tuple[str | Rows, list[str]]:
    """The source's text, or its sheet's rows; and sentences on how it was opened."""
    if isinstance(source, str) and (not source or re.search("[\r\n]", source)):
        check_size(len(source))
        return _plain(source), [say("pasted as text")]
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).expanduser().open("rb") as file:
                data, name = file.read(MOST_BYTES + 1), name or Path(source).name
        except (OSError, ValueError, RuntimeError):
            raise refusal("file not opened", path=quoted(source), folder=Path.cwd()) from None
    elif isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    else:
        raise refusal("not a source")
    check_size(len(data))
    notes = [say("file name", name=quoted(name))] if name else []
    if data.startswith((_ZIP, _OLD_EXCEL)):
        try:
            return _sheet(data, sheet, notes), notes
        except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
            raise refusal("damaged workbook") from None
    detect = partial(chardet.detect, max_bytes=MOST_BYTES, include_encodings=_ENCODINGS)
    if not (encoding := encoding or detect(data)["encoding"]):
        raise refusal("binary file")
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError):
        raise refusal("wrong encoding", encoding=encoding) from None
    return _plain(text), [*notes, say("encoding used", name=encoding)]


def keep(content: bytes, name: str) -> str:
    """The path of an upload's copy, for code to read again. No other file is overwritten."""
    own = Path(re.sub(r'[\x00-\x1f<>:"/\\|?*]', "_", name).strip(". ") or "data")
    paths = (UPLOADS / (f"{own.stem}_{i}{own.suffix}" if i > 1 else own) for i in count(1))
    try:
        UPLOADS.mkdir(exist_ok=True)
        files = (path for path in paths if not path.is_dir())
        path = next(path for path in files if not path.exists() or path.read_bytes() == content)
        if not path.exists():
            with path.open("xb") as file:
                file.write(content)
    except OSError as error:
        details = {"name": quoted(name), "folder": quoted(UPLOADS), "cause": error.strerror}
        raise refusal("copy not saved", **details) from None
    return path.as_posix()


def _plain(text: str) -> str:
    text = text.removeprefix("\ufeff").replace("\0", "").rstrip("\r\n\x1a")
    if _MARKUP.match(text):
        raise refusal("web page")
    if re.match(r'\s*(\[\s*)?(\{\s*"|\[\s*\[)', text):
        raise refusal("JSON file")
    return text


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise refusal("file too large", most=number(MOST_BYTES / 1e6))


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()))
        for part in archive.namelist():
            cells = _FILLED.findall(archive.read(part)) or [(b"A", b"1")]
            letters = max({cell[0] for cell in cells}, key=lambda name: (len(name), name))
            width = sum((letter - 64) * 26**i for i, letter in enumerate(letters[::-1]))
            if width * int(cells[-1][1]) > MOST_CELLS:
                cell = (letters + cells[-1][1]).decode()
                raise refusal("sheet too large", cell=cell, most=number(MOST_CELLS))


def _sheet(data: bytes, sheet: str | int | None, notes: list[str]) -> Rows:
    if data.startswith(_ZIP):
        _check_unpacked(data)
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    about = [s for s in book.sheets_metadata if s.typ == calamine.SheetTypeEnum.WorkSheet]
    names = [s.name for s in about]
    if sheet is None:
        wanted = [s.name for s in about if s.visible == calamine.SheetVisibleEnum.Visible]
    else:
        wanted = [n for n in names if n == str(sheet)]
        wanted = wanted or [n for i, n in enumerate(names, 1) if i == sheet]
    found = {n: book.get_sheet_by_name(n, load_merged_cells=False) for n in wanted}
    filled = [n for n in wanted if found[n].height]
    chosen = [n for n in filled if _is_table(found[n])] or filled or wanted[:1]
    if len(chosen) != 1:
        example = repr((chosen or names or [""])[0])
        message = say("which sheet", names=listing(map(quoted, names)), example=example)
        raise Unsettled(message, {quoted(n): {"sheet": n} for n in names})
    notes.append(say("sheet read", name=quoted(chosen[0])))
    if others := [quoted(n) for n in names if n != chosen[0]]:
        notes.append(say("sheets not read", names=listing(others)))
    rows = found[chosen[0]].to_python(skip_empty_area=False, preserve_errors=True)
    return Rows(list(map(_written, row)) for row in rows)


def _is_table(sheet: calamine.CalamineSheet) -> bool:
    """False for a few lines of notes."""
    if sheet.height > 5 or min(sheet.height, sheet.width) > 1:
        return True
    return any(isinstance(cell, int | float) for row in sheet.to_python()[1:] for cell in row)


def _written(cell: object) -> Cell:
    """A number; or a truth value, error, date or time as a CSV file would have it."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, int | float):
        return float(cell)
    return cell.value if isinstance(cell, calamine.CellError) else str(cell).replace("\0", "")
