"""`pytest --quick` skips each test at the point where it needs a PDF, a browser or a process."""

import subprocess
import sys
from multiprocessing.process import BaseProcess
from types import ModuleType

import pytest


def _skip(*_, **__):
    pytest.skip("not a quick test")


class _SkippingModule(ModuleType):
    def __getattr__(self, name):
        if name.startswith("__") and name not in ("__path__", "__version__"):
            raise AttributeError(name)  # tools that inspect every module ask for these
        _skip()


@pytest.fixture(autouse=True, scope="session")
def quick_tests_only(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.config.getoption("--quick"):
            patch.setitem(sys.modules, "weasyprint", _SkippingModule("weasyprint"))
            patch.setattr(BaseProcess, "start", _skip)
            patch.setattr(subprocess.Popen, "__init__", _skip)
        yield
