import httpx
from prometheus_client.parser import text_string_to_metric_families


def scrape(port):
    """Each sample's value, by its name without the prefix and then its labels' values."""
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).raise_for_status().text
    return {
        " ".join([sample.name.removeprefix("minesweeper_"), *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
