"""What can be clicked in a frame, and which of those things the mouse and the keyboard are on."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import pygame

from game.ui import keys
from game.ui.keyboard_layout import KeyboardLayout
from game.ui.widgets.wheel import steps_of

Action = Callable[[], object]

_CHORDS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI
_REPEAT_AFTER, _REPEAT_EVERY = 0.45, 0.04


@dataclass(frozen=True, slots=True)
class Tip:
    title: str
    body: str = ""
    warning: str = ""


@dataclass(slots=True)
class Spot:
    """A place that answers the mouse. One with no action still keeps clicks from what lies under it."""

    name: str
    """The same from frame to frame."""
    rect: pygame.Rect
    action: Action | None = None
    tip: Tip | None = None
    key: str = ""
    on_wheel: Callable[[int], object] | None = None
    """Is given whole steps."""
    on_scroll: Callable[[float], object] | None = None
    """The same with their fractions, for what can move smoothly."""
    on_drag: Callable[[tuple[int, int]], object] | None = None
    on_typing: Callable[[str], object] | None = None
    """Is given the characters typed, or a backspace."""
    on_key: Callable[[str], object] | None = None
    """Is given the next key, as it was pressed, before anything else can take it."""
    on_page: Callable[[int], object] | None = None
    """Is given 1 for Page Up and -1 for Page Down."""
    shown: pygame.Rect | None = None
    """The part that a scrolling list leaves in sight."""
    takes_letters: bool = True
    """In a field for figures only, a letter is still a command."""


def key_name(event: pygame.event.Event) -> str:
    """The usual key that a press stands for, by which scenes know their commands."""
    return getattr(event, "stands_for", "") or KeyboardLayout().name_of(event)


def holds_ctrl(mod: int) -> bool:
    """Or Command. Windows reports AltGr, with which letters are typed, as Ctrl and Alt."""
    return bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not mod & pygame.KMOD_ALT


@dataclass
class InputState:
    """The state of the widgets that outlasts a frame. Positions are in the canvas's units."""

    keymap: keys.Keymap = field(default_factory=keys.Keymap)
    on_click: Action = lambda: None
    """Is told whenever the mouse presses a button."""
    spots: list[Spot] = field(default_factory=list)
    mouse: tuple[int, int] = (-1, -1)
    hovered: str | None = None
    focused: str | None = None
    first_focus: str | None = None
    """Where Tab starts, if that spot is on screen."""
    pressed: str | None = None
    open_box: str | None = None
    scrolled: dict[str, int] = field(default_factory=dict)
    follow_focus: bool = False
    """The focus has just moved, so a list should scroll to it."""
    key_spent: bool = False
    """The key that is down has given a command, so its letter must not go into a field as well."""
    composing: str = ""
    """What an input method has so far made of the keys, and has yet to hand over."""
    _erasing: tuple[str, float] | None = None
    """The field in which Backspace is held, and the seconds until it repeats. Letters repeat unaided."""

    @property
    def entry(self) -> Spot | None:
        """The text field that has the focus."""
        focus = self.spot(self.focused)
        return focus if focus and focus.on_typing else None

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether a key is being held for its repeats."""
        entry = self.entry if self._erasing else None
        if not (self._erasing and entry and entry.on_typing and entry.name == self._erasing[0]):
            self._erasing = None
            return False
        left = self._erasing[1] - seconds
        if left <= 0:
            entry.on_typing("\b")
        self._erasing = entry.name, left if left > 0 else _REPEAT_EVERY
        return True

    def spot(self, name: str | None) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.name == name), None)

    def under_mouse(self) -> list[Spot]:
        """Topmost first."""
        return [s for s in reversed(self.spots) if s.shown and s.shown.collidepoint(self.mouse)]

    def refresh(self) -> bool:
        """Find what the mouse is on, and say whether that has changed."""
        before, self.hovered = self.hovered, next((spot.name for spot in self.under_mouse()), None)
        if not self.spot(self.focused):
            self.focused = None
        if self.composing and not self.entry:
            self.composing = ""
        return before != self.hovered

    def move_focus(self, step: int) -> None:
        self._step_through((s for s in self.spots if s.action or s.on_typing or s.on_page), step)

    def as_usual(self, event: pygame.event.Event) -> pygame.event.Event:
        """The event as scenes expect it: a key that the player has rebound stands for the usual one."""
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return event
        pressed = self.keymap.layout.name_of(event)
        usual = self.keymap.usual(pressed)
        if event.type == pygame.KEYDOWN and event.mod & _CHORDS:
            counts = pressed in keys.WITH_CTRL and holds_ctrl(event.mod)
            usual = pressed if counts else keys.NO_COMMAND
        return pygame.Event(event.type, {**event.dict, "stands_for": usual})

    def _step_through(self, spots: Iterable[Spot], step: int) -> None:
        names = list(dict.fromkeys(spot.name for spot in spots if not spot.name.startswith("_")))
        if names:
            first = names.index(self.first_focus) if self.first_focus in names else 0
            start = names.index(self.focused) if self.focused in names else first - (step > 0)
            self.focused, self.follow_focus = names[(start + step) % len(names)], True

    def handle(self, event: pygame.event.Event) -> bool:
        """Give an event to the widgets, and say whether one of them took it."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.key_spent, self._erasing = False, None
            return event.type == pygame.KEYDOWN and self._key(event)
        if event.type == pygame.TEXTINPUT and self.key_spent:
            return True
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text if self.entry else ""
            return True
        if event.type == pygame.TEXTINPUT and (entry := self.entry) and entry.on_typing:
            self.composing = ""
            entry.on_typing(event.text)
            return True
        if event.type == pygame.MOUSEWHEEL:
            self._wheel(event)
            return self.hovered is not None
        if event.type == pygame.MOUSEBUTTONDOWN:
            if event.button == pygame.BUTTON_LEFT:
                spot = self.spot(self.hovered)
                self.pressed, self.composing = self.hovered, ""
                self.focused = self.hovered if spot and spot.on_typing else None
                self._drag()
            return self.hovered is not None
        if event.type == pygame.MOUSEMOTION:
            if (focus := self.spot(self.focused)) and not focus.on_typing:
                self.focused = None
            return self._drag()
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT and self.pressed:
            spot, self.pressed = self.spot(self.pressed), None
            if spot and spot.action and spot.name == self.hovered:
                self.on_click()
                spot.action()
            return True
        return False

    def _wheel(self, event: pygame.event.Event) -> None:
        spot = next((spot for spot in self.under_mouse() if spot.on_wheel or spot.on_scroll), None)
        if spot and spot.on_scroll:
            spot.on_scroll(steps_of(event)[1])
        elif spot and spot.on_wheel and event.y:
            spot.on_wheel(event.y)

    def _drag(self) -> bool:
        spot = self.spot(self.pressed)
        if spot and spot.on_drag:
            spot.on_drag(self.mouse)
        return spot is not None

    def _key(self, event: pygame.event.Event) -> bool:
        key, pressed, focus = key_name(event), self.keymap.layout.name_of(event), self.spot(self.focused)
        step = -1 if event.mod & pygame.KMOD_SHIFT else 1
        if self.composing:
            return True  # Enter, Esc and the rest are the input method's.
        self.key_spent = holds_ctrl(event.mod)  # X11 types a Cyrillic letter even with Ctrl held.
        if listener := next((spot.on_key for spot in self.spots if spot.on_key), None):
            listener(pressed)
        elif key == "tab":
            self.move_focus(step)
        elif focus and focus.on_typing and _pastes(pressed, event.mod):
            focus.on_typing(_clipboard())
        elif focus and focus.on_typing and _types(pressed) and (focus.takes_letters or not _letter(pressed)):
            if pressed == "backspace":
                self._erasing = focus.name, _REPEAT_AFTER
                focus.on_typing("\b")
        elif action := self._action_of(key, focus):
            self.key_spent = True
            action()
        elif key in keys.PAGES and (page := self._page_turner(focus)):
            page(keys.PAGES[key])
        elif key == keys.EXPLAIN and (marks := [s for s in self.spots if s.tip and not s.action]):
            self._step_through(marks, step)
        elif greyed := next((s for s in self.spots if s.key == key and s.tip and s.tip.warning), None):
            self.focused = greyed.name
        else:
            return False
        return True

    def _action_of(self, key: str, focus: Spot | None) -> Action | None:
        if focus and focus.action and key in (keys.CONFIRM, keys.END_TURN):
            return focus.action
        return next((spot.action for spot in reversed(self.spots) if spot.key == key and spot.action), None)

    def _page_turner(self, focus: Spot | None) -> Callable[[int], object] | None:
        """That of the list with the focus or the mouse on it, or else of the topmost."""
        lists = [spot for spot in reversed(self.spots) if spot.on_page]
        attended = focus.rect.center if focus else self.mouse
        lists.sort(key=lambda spot: not spot.rect.collidepoint(attended))
        return lists[0].on_page if lists else None


def _pastes(key: str, mod: int) -> bool:
    return (key == "v" and holds_ctrl(mod)) or (key == "insert" and bool(mod & pygame.KMOD_SHIFT))


def _clipboard() -> str:
    """As one line."""
    try:
        return " ".join(pygame.scrap.get_text().split())
    except (pygame.error, UnicodeDecodeError):
        return ""


def _letter(key: str) -> bool:
    return len(key) == 1 and key.isalpha()


def _types(key: str) -> bool:
    return len(key) == 1 or key in ("space", "backspace")
