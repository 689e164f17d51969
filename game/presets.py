"""The schema of a preset's JSON field."""

import msgspec

from game.devices import Device


class Shape(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    width: int
    height: int
    mines: int


class PresetSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    width: int
    height: int
    mines: int
    lives: int = 1
    variants: dict[Device, Shape] = {}

    def shape_for(self, device: Device) -> Shape:
        return self.variants.get(device) or Shape(self.width, self.height, self.mines)
