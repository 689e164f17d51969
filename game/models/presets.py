"""What the admin sets: difficulties, and the largest board of each device class."""

import msgspec
from django.db import models

from game.devices import DEFAULT_LIMITS, Device, Limits
from game.presets import PresetSettings


class Preset(models.Model):
    slug = models.SlugField(unique=True, max_length=40)
    name = models.CharField(max_length=24)
    settings = models.JSONField()
    order = models.PositiveSmallIntegerField(default=0)
    hidden = models.BooleanField(default=False)
    is_default = models.BooleanField("default", default=False)

    class Meta:
        ordering = ["order", "id"]

    def __str__(self) -> str:
        return self.name

    @property
    def parsed(self) -> PresetSettings:
        return msgspec.convert(self.settings, PresetSettings)


class DeviceLimit(models.Model):
    device = models.CharField(
        unique=True, max_length=10, choices=[(device.value, device.value) for device in Device]
    )
    limits = models.JSONField()

    def __str__(self) -> str:
        return self.device

    @classmethod
    def of(cls, device: Device) -> Limits:
        row = cls.objects.filter(device=device).first()
        return row.parsed if row else DEFAULT_LIMITS[device]

    @property
    def parsed(self) -> Limits:
        return msgspec.convert(self.limits, Limits)
