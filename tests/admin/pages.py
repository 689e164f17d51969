"""Using the admin's pages as a person does."""

from game.models import DeviceLimit, Preset

PRESETS = "/admin/game/preset/"


def preset_page(slug, page="change"):
    return f"{PRESETS}{Preset.objects.get(slug=slug).pk}/{page}/"


def limits_page(device):
    return f"/admin/game/devicelimit/{DeviceLimit.objects.get(device=device).pk}/change/"


def filled(client, page, **changes):
    """The form as it is shown, with some fields changed."""
    return sent_again(client.get(page), **changes)


def sent_again(response, **changes):
    form = response.context["adminform"].form
    values = {field.name: field.value() for field in form} | changes
    return {name: it for name, it in values.items() if it is not None and it is not False}


def submit(client, page, **changes):
    return client.post(page, filled(client, page, **changes), follow=True)


def act(client, action, *slugs, **extra):
    selected = list(Preset.objects.filter(slug__in=slugs).values_list("pk", flat=True))
    return client.post(
        PRESETS, {"action": action, "_selected_action": selected, **extra}, follow=True
    )


def errors(response):
    form = response.context["adminform"].form
    return {field: " ".join(reasons) for field, reasons in form.errors.items()}


def notices(response):
    return " ".join(map(str, response.context["messages"]))
