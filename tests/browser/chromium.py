"""Starting Chromium, and the devices that it can pose as."""

import os
import shutil

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A name other than localhost makes plain HTTP an insecure context, as on a LAN.
LAN_NAME = "lan.test"

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "screen": {"width": 1920, "height": 1080}}
PHONE = {
    # What is left of a 390x844 screen under a browser's bars.
    "viewport": {"width": 390, "height": 664},
    "screen": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
    "device_scale_factor": 2,
    "user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148",
}


def launch(playwright):
    # The shell is Chromium without its window, and opens a page in half the time.
    names = [os.environ.get("CHROMIUM", ""), "chromium-headless-shell"]
    names += ["chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)))
    rules = f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"
    return playwright.chromium.launch(executable_path=program, args=[*_QUIET, rules])
