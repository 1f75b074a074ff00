"""Install Feltbook as a user would, in a fresh virtual environment outside the checkout, and use it.

python -m scripts.installation wheel    builds a wheel from the working tree
python -m scripts.installation git      installs the last commit from a git URL
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

import httpx

from tournaments.examples import career, room_files, zipped

from .catalogues import ROOT
from .service import Service, prepared, wait_for


def pip(venv: Path, *arguments: str | Path) -> None:
    subprocess.run([venv / "bin" / "pip", "--quiet", "--disable-pip-version-check", *arguments], check=True)


def build_wheel(venv: Path, folder: Path) -> Path:
    """From a copy without compiled translations, which the build itself must make."""
    source = shutil.copytree(
        ROOT, folder / "source", ignore=shutil.ignore_patterns(".*", "*.mo", "__pycache__")
    )
    pip(venv, "wheel", "--no-deps", "--wheel-dir", folder, source)
    shutil.rmtree(source)
    return next(folder.glob("feltbook-*.whl"))


def install(source: str, folder: Path) -> Path:
    venv = folder / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    requirement = build_wheel(venv, folder) if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip(venv, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", requirement)
    return venv / "bin" / "feltbook"


def check_import(service: Service) -> None:
    client = service.sign_up()
    archive = zipped(file for event in islice(career(), 3) for file in room_files(event).items())
    job = wait_for(client, client.post("imports/", files={"files": ("files.zip", archive)}))
    expect(job["state"] == "done" and job["result"]["hands"]["stored"] > 0, "a ZIP is imported")
    expect(
        client.get("statement/").json()["totals"]["tournaments"] == 3, "the statement counts its tournaments"
    )
    table = client.post("equity/push-fold/", json={"stacks": [10, 10], "ante": 0})
    expect(wait_for(client, table)["state"] == "done", "the push/fold solver has its tables")


def check_pages(service: Service) -> None:
    with httpx.Client(base_url=service.url, headers={"Accept-Language": "pt-BR"}, trust_env=False) as browser:
        expect("Esqueci" in browser.get("/account/sign-in/").text, "pages are in Portuguese")
        for page in ("/", "/admin/login/", "/api/docs/"):
            assets = set(re.findall(r'"(/static/[^"#]+)', browser.get(page).raise_for_status().text))
            served = all(browser.get(asset).is_success for asset in assets)
            expect(served and any(".css" in asset for asset in assets), f"{page} has its styles and scripts")


def expect(holds: bool, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("source", choices=["wheel", "git"])
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory(prefix="feltbook-installation-") as scratch:
        folder = Path(scratch)
        command = install(source, folder)
        alone = {
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "PYTHONPATH": "",
            "PYTHONDONTWRITEBYTECODE": "",
            "NUMBA_CACHE_DIR": f"{folder}/kernels",
        }
        with prepared(str(command), **alone) as service:
            service.start_all()
            check_import(service)
            check_pages(service)


if __name__ == "__main__":
    main()
