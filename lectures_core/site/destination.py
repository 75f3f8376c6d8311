"""The folder that a site goes to. Only an earlier build is ever replaced, and only by a whole new one."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

from lectures_core.errors import InputError
from lectures_core.saving import scratch_folder

INVENTORY = "word-vectors-lab-files.txt"
MOVING = ".word-vectors-lab-moving"
# File managers leave these wherever they look.
LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def files_in(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def check(out: Path) -> None:
    existing = next(path for path in (out, *out.absolute().parents) if os.path.lexists(path))
    if not (existing.is_dir() and os.access(existing, os.R_OK | os.W_OK)):
        raise InputError(f"{existing} is not a folder that you can write in. Choose another --out.")
    inventory = out / INVENTORY
    ours = {INVENTORY, *inventory.read_text("utf-8", "replace").splitlines()} if inventory.is_file() else ()
    others = [
        name
        for name in files_in(out)
        if name not in ours and not name.startswith(MOVING) and Path(name).name not in LITTER
    ]
    if others:
        more = f" and {len(others) - 1:,} more" * (len(others) > 1)
        raise InputError(
            f"{out} holds what no build put there ({others[0]}{more}), so it was left as it is. "
            "Choose a new or empty folder."
        )


def replace(out: Path, site: Path) -> None:
    """The contents change places, not the folders: `out` may be mounted, served, or the current one."""
    (site / INVENTORY).write_text("\n".join(files_in(site)), encoding="utf-8")
    check(out)
    out.mkdir(parents=True, exist_ok=True)
    with scratch_folder(out, MOVING) as moving, ExitStack() as undo:
        shutil.copytree(site, moving / "new")
        (moving / "old").mkdir()
        moves = [(path, moving / "old" / path.name) for path in out.iterdir() if path != moving]
        moves += [(path, out / path.name) for path in (moving / "new").iterdir()]
        for source, target in moves:
            source.rename(target)
            undo.callback(target.rename, source)
        undo.pop_all()
