"""Finds the Java side: the jar that a wheel carries, or in a checkout the script that builds it."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path

JAR = Path(__file__).resolve().parent / "broadside.jar"
RUN = Path(__file__).resolve().parents[2] / "run"
OLDEST_JAVA = 17
ADVICE = (
    "Install one, as by `apt install openjdk-17-jre-headless`, `brew install openjdk` or "
    "`conda install -c conda-forge openjdk`, and put it on the PATH or set JAVA_HOME."
)


class JavaNotFoundError(RuntimeError):
    """There is no Java here that can run Broadside."""


def command_line(*java_options: str) -> list[str]:
    """The command that starts Broadside's command line, to which its arguments can be added."""
    java = _java()
    if not JAR.exists():
        return ["env", "JAVA_OPTS=" + " ".join([*java_options, os.environ.get("JAVA_OPTS", "")]), str(RUN)]
    class_path = os.pathsep.join(filter(None, [str(JAR), os.environ.get("BROADSIDE_CLASSPATH")]))
    # Java's own warnings would otherwise go to standard output, among the replies.
    quiet = ["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"]
    options = [*quiet, *_collector(), *java_options, *os.environ.get("JAVA_OPTS", "").split()]
    return [java, *options, "-cp", class_path, "io.github.broadside.examples.cli.Broadside"]


def _collector() -> list[str]:
    """The one that suits many short-lived states, unless the user has named another: Java will not start with two."""
    chosen = (os.environ.get(name, "") for name in ("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"))
    return [] if re.search(r"\+Use\w+GC\b", " ".join(chosen)) else ["-XX:+UseParallelGC"]


def _java() -> str:
    home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=str(Path(home, "bin")) if home else None)
    if java is None:
        where = f"in JAVA_HOME, {home}" if home else "on the PATH"
        raise JavaNotFoundError(f"Broadside needs Java {OLDEST_JAVA} or later, and there is none {where}. {ADVICE}")
    said = subprocess.run([java, "-version"], capture_output=True, text=True, check=False).stderr
    version = re.search(r'version "(\d+)', said)
    if version is None or int(version[1]) < OLDEST_JAVA:
        raise JavaNotFoundError(f"Broadside needs Java {OLDEST_JAVA} or later, which {java} is not. {ADVICE}")
    return java
