import re


def files_of_the_page(guest):
    """Fetches each static file that the page names, and gives their paths."""
    page = guest.http.get("/").raise_for_status().text
    paths = set(re.findall(r'"(/static/[^"#]+)', page))
    for path in paths:
        guest.http.get(path).raise_for_status()
    assert {"js", "css"} <= {path.rpartition(".")[2] for path in paths}
    return paths
