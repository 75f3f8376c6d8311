import shutil
import sys
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from benchmarks.server import serve

CHECKOUT = Path(__file__).parents[2]


def test_the_wheel_is_one_package_that_serves_the_app(visit, tmp_path):
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    shutil.unpack_archive(wheel, site, "zip")
    assert [each.name for each in site.iterdir() if each.suffix != ".dist-info"] == ["lectures_core"]

    # -P keeps the checkout from coming before the wheel.
    program = f"from lectures_core import cli; assert cli.__file__.startswith({str(site)!r}); cli.main()"
    with serve([sys.executable, "-P", "-c", program], environment={"PYTHONPATH": str(site)}) as server:
        page = visit(f"{server.url}/convolution?step=2")
        expect(page.get_by_text("Step 2 of").first).to_be_visible()
