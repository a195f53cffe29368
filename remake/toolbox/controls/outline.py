"""Describing a panel's controls together: a group box holds what lies in it, and a label names what it stands by."""

from collections.abc import Iterable, Sequence

from remake.toolbox.controls.buttons import RadioGroup
from remake.toolbox.controls.control import Control, GroupBox, Label
from remake.toolbox.description import Part, group

_NEAR = 30  # pixels from a label to its control
_OPENINGS = ("Use this menu to ", "Use this list to ", "Use these buttons to ")


def describe_controls(controls: Iterable[Control]) -> list[Part]:
    shown = [control for control in controls if control.visible]
    described = {control: list(control.describe()) for control in shown}
    for control, parts in described.items():
        if parts and parts[0].act and not parts[0].name:
            label = _label_of(control, shown)
            name = label.text.removesuffix(":") if label else _name_without_label(control, shown)
            parts[0] = parts[0]._replace(name=name or parts[0].role.value.capitalize())
            if label:
                described[label].clear()
    boxes = [box for box in shown if isinstance(box, GroupBox) and box.title]
    for radios in shown:
        if isinstance(radios, RadioGroup) and not (radios.across or boxes):
            _add_notes(radios, described)
    for box in boxes:
        inside = [each for each in described if each is not box and box.rect.contains(each.rect.centre)]
        parts = [part for each in inside for part in described.pop(each)]
        described[box] = parts if [part.name for part in parts] == [box.title] else [group(box.title, parts)]
    return [part for parts in described.values() for part in parts]


def _add_notes(radios: RadioGroup, described: dict[Control, list[Part]]) -> None:
    """The labels that go on along a radio button's line become part of its name."""
    labels = sorted((each for each in described if isinstance(each, Label)), key=lambda label: label.rect.left)
    names = []
    for index, name in enumerate(radios.labels):
        line, notes = radios.cell(index), []
        for label in labels:
            if line.left < label.rect.left <= line.right + _NEAR and line.top <= label.rect.top + 4 < line.bottom:
                notes += [part.name for part in described.pop(label, ())]
                line = line._replace(right=label.rect.right)
        names.append(f"{name}: {'. '.join(notes)}" if notes else name)
    described[radios] = [part._replace(options=names) for part in described[radios]]


def _label_of(control: Control, controls: Sequence[Control]) -> Label | None:
    """A label that ends in a colon, just left of the control or just above it."""
    rect = control.rect
    for label in controls:
        if isinstance(label, Label) and label.text.endswith(":"):
            left, top, right, bottom = label.rect
            is_beside = abs(rect.left - right) <= _NEAR and rect.top - 4 <= top < rect.bottom
            if is_beside or (abs(rect.left - left) <= _NEAR and -4 <= rect.top - bottom <= _NEAR // 3):
                return label
    return None


def _name_without_label(control: Control, controls: Sequence[Control]) -> str:
    """Failing all else, the first sentence of its balloon."""
    boxes = (box for box in controls if isinstance(box, GroupBox) and box.rect.contains(control.rect.centre))
    title = next((box.title for box in boxes), "") if isinstance(control, RadioGroup) else ""
    name = control.described_as or title or control.balloon.partition("\n")[0].partition(". ")[0].removesuffix(".")
    for opening in _OPENINGS:
        name = name.removeprefix(opening)
    return name[:1].upper() + name[1:]
