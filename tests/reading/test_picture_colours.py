import base64
import io

import pytest
from PIL import Image, ImageCms

from sisugen.problems import Location
from sisugen.reading.pictures import picture_data_uri

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
# A profile in which the first channel is green and the second red.
SWAPPED = SRGB.replace(b"rXYZ", b"_XYZ").replace(b"gXYZ", b"rXYZ").replace(b"_XYZ", b"gXYZ")


def embedded(mode, colour, kind, profile):
    saved = io.BytesIO()
    Image.new(mode, (16, 16), colour).save(saved, kind, icc_profile=profile)
    uri = picture_data_uri(saved.getvalue(), "a", Location("a"), 100)
    picture = Image.open(io.BytesIO(base64.b64decode(uri.partition(",")[2])))
    assert "icc_profile" not in picture.info
    return picture.getpixel((8, 8))


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "profile", "expected"),
    [
        ("RGB", (200, 40, 0), "jpeg", SWAPPED, (40, 200, 0)),
        ("RGBA", (200, 40, 0, 99), "png", SWAPPED, (40, 200, 0, 99)),
        ("RGB", (200, 40, 0), "png", SRGB, (200, 40, 0)),
        ("RGB", (200, 40, 0), "png", b"broken", (200, 40, 0)),
        ("L", 90, "png", SRGB, (90, 90, 90)),
    ],
    ids=["jpeg", "transparent", "srgb", "broken", "mismatched"],
)
def test_a_picture_is_converted_by_its_profile(mode, colour, kind, profile, expected):
    assert embedded(mode, colour, kind, profile) == pytest.approx(expected, abs=4)


def test_cyan_ink_is_the_cyan_of_print_and_not_of_a_screen(pdfjs):
    profile = (pdfjs / "iccs" / "CGATS001Compat-v2-micro.icc").read_bytes()
    cyan = embedded("CMYK", (255, 0, 0, 0), "jpeg", profile)
    assert cyan == pytest.approx((0, 174, 239), abs=16)
