"""The yardstick: Channels' own consumer on an unaltered Daphne, sending each frame back."""

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

settings.configure()


class Echo(AsyncWebsocketConsumer):  # type: ignore[misc]
    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data)


application = Echo.as_asgi()
