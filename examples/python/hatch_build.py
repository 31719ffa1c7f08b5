"""Puts the jar into a wheel or a source archive, building it first when in a checkout."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class JarHook(BuildHookInterface[Any]):
    """Hatch finds this by its type."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """A source archive has the jar already, and an editable install uses the checkout's own script."""
        if version == "editable" or Path(self.root, "broadside", "broadside.jar").exists():
            return
        checkout = Path(self.root).parents[1]
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("Building Broadside from its source needs Maven and JDK 17 or later. A wheel does not.")
        subprocess.run([maven, "--batch-mode", "--quiet", "-Dmaven.test.skip", "package"], cwd=checkout, check=True)
        build_data["force_include"][str(checkout / "examples/target/broadside.jar")] = "broadside/broadside.jar"
