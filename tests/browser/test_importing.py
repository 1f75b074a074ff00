from playwright.sync_api import expect

from scripts.catalogues import ROOT
from tournaments.examples import zipped


def archive(name, *, summaries):
    files = (
        path for path in (ROOT / "examples/ggpoker").iterdir() if ("Tournament #" in path.name) is summaries
    )
    content = zipped((path.name, path.read_bytes()) for path in files)
    return {"name": name, "mimeType": "application/zip", "buffer": content}


def test_upload_ggs_two_zips_and_read_the_statement(page, sign_in):
    sign_in(page)
    page.goto("/imports/")
    page.set_input_files("[name=files]", archive("hands.zip", summaries=False))
    page.set_input_files("[name=files]", archive("summaries.zip", summaries=True))
    expect(page.locator("output")).to_contain_text("Files chosen: 2")
    page.get_by_role("button", name="Import", exact=True).click()

    expect(page.get_by_role("row", name="Hands")).to_contain_text("32")
    page.get_by_role("link", name="Read the statement").click()
    expect(page.locator(".tile.lead")).to_contain_text("+$0.37")  # 8.37 won, for 5.00 and 3.00
    page.locator("#day-2026-03-05").click()
    expect(page.locator("#calendar .tiles")).to_contain_text("−$5.00")


def test_a_chosen_folder_keeps_its_name_which_tells_the_site(page, sign_in, tmp_path):
    client = sign_in(page)
    folder = tmp_path / "PokerStars.ES"
    folder.mkdir()
    (folder / "summary.txt").write_bytes(next((ROOT / "examples/pokerstars").glob("TS*")).read_bytes())
    page.goto("/imports/")
    page.set_input_files("[webkitdirectory]", folder)
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="What was imported")).to_be_visible()
    assert client.get("tournaments/").json()["results"][0]["room"] == "pokerstars.es"
