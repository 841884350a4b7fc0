"""From a path, an upload or a paste to text, or to the rows of a workbook's sheet."""

import io
import os
import re
import zipfile
import zlib
from pathlib import Path
from typing import TypeAlias

import chardet
import python_calamine as calamine

from course_lib.data.cells import Cell
from course_lib.data.rows import Rows
from course_lib.inputs.doubts import Unsettled
from course_lib.text import DataError, _, listing, number, quoted

Source: TypeAlias = str | os.PathLike[str] | bytes | bytearray | memoryview

MOST_BYTES = 100_000_000
MOST_CELLS = 20_000_000  # of a sheet, empty ones included: calamine holds them all in memory
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(r"\s*(<(!--|!doctype|\?xml|html|head|meta|style|body|div|table)|MIME-V)", re.I)
_FILLED = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!/)><(?!/)')  # a sheet's cell


def contents(
    source: Source, name: str | None, sheet: str | int | None, encoding: str | None
) -> tuple[str | Rows, list[str]]:
    """The source's text, or its sheet's rows; and sentences on how it was opened."""
    if isinstance(source, str) and (not source or re.search("[\r\n]", source)):
        check_size(len(source))
        return _plain(source), [_("The cells were pasted as text.")]
    if isinstance(source, str | os.PathLike):
        try:
            with Path(source).expanduser().open("rb") as file:
                data, name = file.read(MOST_BYTES + 1), name or Path(source).name
        except (OSError, ValueError, RuntimeError):
            message = _(
                "The file {path} cannot be opened from the folder {folder}. Check its name, and "
                'close it in other programs. Write a Windows path as r"C:\\data\\file.csv".'
            )
            raise DataError(message.format(path=quoted(source), folder=Path.cwd())) from None
    elif isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    else:
        raise DataError(_("Give the path of a file, its bytes, or cells pasted as text."))
    check_size(len(data))
    notes = [_("The file is {name}.").format(name=quoted(name))] if name else []
    if data.startswith((_ZIP, _OLD_EXCEL)):
        try:
            return _sheet(data, sheet, notes), notes
        except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):
            message = _(
                "The file is not a workbook, or is damaged, or has a password. "
                "Save it again from a spreadsheet program as XLSX, ODS or CSV."
            )
            raise DataError(message) from None
    encoding = encoding or chardet.detect(data, max_bytes=MOST_BYTES)["encoding"]
    if encoding is None:
        raise DataError(_("The file is neither text nor a workbook. Save it as CSV or XLSX."))
    try:
        text = data.decode(encoding)
    except (UnicodeError, LookupError):
        message = _(
            "The file is not text in the encoding {encoding}. Save it as CSV UTF-8, "
            'or name its encoding, as in encoding="cp1251".'
        )
        raise DataError(message.format(encoding=encoding)) from None
    return _plain(text), [*notes, _("It is text in the encoding {name}.").format(name=encoding)]


def _plain(text: str) -> str:
    text = text.removeprefix("\ufeff").replace("\0", "").rstrip("\r\n\x1a")
    if _MARKUP.match(text):
        message = _(
            "The file is a web page (HTML or XML), whatever its name says. "
            "Open it in a spreadsheet program, and save it as XLSX or CSV."
        )
        raise DataError(message)
    if re.match(r'\s*(\[\s*)?(\{\s*"|\[\s*\[)', text):
        raise DataError(_("The file is JSON. Read it with pandas.read_json, or save it as CSV."))
    return text


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        message = _(
            "The data take more than {most} MB, the limit (a workbook counts as unpacked). "
            "Save a copy with only the rows and columns that you need."
        )
        raise DataError(message.format(most=number(MOST_BYTES / 1e6)))


def _check_unpacked(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()))
        for part in archive.namelist():
            cells = _FILLED.findall(archive.read(part)) or [(b"A", b"1")]
            letters = max({cell[0] for cell in cells}, key=lambda name: (len(name), name))
            width = sum((letter - 64) * 26**i for i, letter in enumerate(letters[::-1]))
            if width * int(cells[-1][1]) > MOST_CELLS:
                message = _(
                    "A sheet reaches as far as {cell}, and the limit is {most} cells. "
                    "Copy the table alone into a new workbook."
                )
                cell = (letters + cells[-1][1]).decode()
                raise DataError(message.format(cell=cell, most=number(MOST_CELLS)))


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
        message = _("The workbook has the sheets {names}. Choose one, as in sheet={example}.")
        example = repr((chosen or names or [""])[0])
        message = message.format(names=listing(map(quoted, names)), example=example)
        raise Unsettled(message, {quoted(n): {"sheet": n} for n in names})
    notes.append(_("It is a workbook; the sheet {name} was read.").format(name=quoted(chosen[0])))
    if others := [quoted(n) for n in names if n != chosen[0]]:
        notes.append(_("Sheets not read: {names}.").format(names=listing(others)))
    rows = found[chosen[0]].to_python(skip_empty_area=False, preserve_errors=True)
    return [tuple(map(_written, row)) for row in rows]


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
    return cell.value if isinstance(cell, calamine.CellError) else str(cell)
