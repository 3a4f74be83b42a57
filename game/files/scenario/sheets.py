"""The character sheet of a fighter in a scenario or a party: a stock one with changes, or one of its own."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from typing import Any

from game.core.content import Content, Profile, field_in, slug
from game.files.content import overlaid, with_own_look
from game.files.yaml_reader.documents import Document, Place
from game.files.yaml_reader.spelling import merged


@dataclass(frozen=True)
class WrittenSheet:
    document: Document
    place: Place
    """Of the fighter."""
    kind: type[Profile]
    name: str
    fields: dict[str, Any]

    def variant_of(self, stock: str, content: Content, number: int) -> Profile:
        about = f'fighter "{self.name or stock}"'
        try:
            profile = content.get(self.kind, stock)
        except ValueError as error:
            cause = f"{about}: {error}" if self.name else str(error)
            raise self.document.problem((*self.place, "is"), cause) from None
        if not self.fields:
            return profile
        fields = overlaid(profile, {**self.fields, "id": f"{profile.id}#{number}"})
        return self._checked(fields, about, content, profile)

    def whole(self, content: Content) -> Profile:
        """It is to join the content, under an id that no other fighter has."""
        name = self.name or "Fighter"
        about, stem = f'fighter "{name}"', slug(name) or "fighter"
        if namesake := content.find(self.kind, name):
            note = f'{about} is a sheet of its own. To start from the stock one, add "is: {namesake.id}".'
            self.document.note(self.place, note)
        keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        key = next(key for key in keys if not field_in(content.all(self.kind), key))
        return self._checked(merged({"name": name}, self.fields) | {"id": key}, about, content, None)

    def _checked(
        self, fields: dict[str, Any], about: str, content: Content, model: Profile | None
    ) -> Profile:
        own = self.document.validate(self.kind, fields, (*self.place, "with"), about, content)
        return with_own_look(own, model, self.fields, self.document)
