"""Fighters' own pictures. One goes by its path, or by its name alone if it is in the user's folder."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from pathlib import Path

from game.core.content import Profile
from game.core.sides import Entrant
from game.files.errors import BadFile
from game.files.file_names import file_stem
from game.files.folders import user_folder
from game.files.safe_write import write_safely
from game.files.tiled.pictures import PICTURE_SUFFIXES, picture_size


def pictures_folder() -> Path:
    return user_folder() / "pictures"


def own_pictures() -> list[Path]:
    return sorted(path for path in pictures_folder().glob("[!.]*") if path.suffix.lower() in PICTURE_SUFFIXES)


def picture_path(name: str) -> Path:
    return pictures_folder() / name.replace("\\", "/")


def keep_picture(source: Path, png: bytes) -> str:
    """Put a copy in the user's folder, where it replaces no other, and give its name."""
    name = f"{file_stem(source.stem, 'picture')}-{zlib.crc32(png) & 0xFFFFFF:06x}.png"
    write_safely(pictures_folder() / name, png)
    return name


def with_picture_from(folder: Path, profile: Profile) -> Profile:
    """A picture that lies beside the file which names it goes by its whole path from then on."""
    image = profile.look.image
    if not image or not _is_file(beside := folder / image.replace("\\", "/")):
        return profile
    look = profile.look.model_copy(update={"image": str(beside.resolve())})
    return profile.model_copy(update={"look": look})


def picture_problem(name: str) -> str:
    """Why the picture cannot be shown, as far as its header tells; empty if it can."""
    if not _is_file(path := picture_path(name)):
        places = (
            "" if Path(name).is_absolute() else f" beside the file that names it, or in {pictures_folder()}"
        )
        return f'there is no picture "{name}"{places}'
    try:
        picture_size(path)
    except BadFile as problem:
        return str(problem)
    return ""


def picture_problems(entrants: Iterable[Entrant]) -> tuple[str, ...]:
    """In sentences for the player, one for each picture. Fighters whom the enemy does not see go unnamed."""
    owners = {each.profile.look.image: each for each in entrants if each.profile.look.image}
    return tuple(
        f"{'A fighter' if each.hidden or each.arrives else each.name} is drawn as a figure: {problem}."
        for image, each in owners.items()
        if (problem := picture_problem(image))
    )


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except (OSError, ValueError):  # A name that is too long, or that no path can have.
        return False
