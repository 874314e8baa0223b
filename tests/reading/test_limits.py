import io
import json
import sys

import pytest
from PIL import Image
from support import hero, run_process, write


def aliases(levels, section="x"):
    lines = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels))
    return "\n".join([f"a0: &a0 {section}", *lines])


def huge_picture():
    picture = io.BytesIO()
    Image.new("1", (10_001, 10_000)).save(picture, "png")
    write("big.png", picture.getvalue())
    return hero(portrait="big.png").read_text()


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap is Linux's")
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: "notes: " + "x" * 10_000_000, "10 MB"),
        (lambda: "[" * 2_000_000, "50 levels"),
        (
            lambda: "\n".join(f"- &a{n + 1} [*a{n}]" for n in range(60)).replace("*a0", "x"),
            "50 lev",
        ),
        (lambda: aliases(12), "2,000,000 values"),
        (lambda: aliases(6, section="x" * 100_000), "2,000,000 values"),
        (lambda: "[" + "1," * 4_000_000 + "]", "2,000,000 values"),
        (lambda: "name: A\ninventory:\n" + "- x\n" * 1_000_000, "100,000 values"),
        (lambda: "&a [*a]", "alias"),
        (huge_picture, "100 megapixels"),
        (lambda: hero(inventory={"name": "x", "count": 10**9}).read_text(), "limit of 1,000"),
        (lambda: hero(inventory=["x"] * 1001).read_text(), "limit of 1,000"),
    ],
)
def test_input_past_a_limit_is_refused_within_a_gigabyte(make, words):
    done = run_process("check", "--json", write("a.yaml", make()), preexec_fn=capped)
    assert done.returncode == 1
    assert words in json.loads(done.stdout)["problems"][0]["message"]
