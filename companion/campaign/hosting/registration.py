"""Every subject. Importing one registers its commands, its view and what it has falling due."""

from importlib import import_module
from pkgutil import walk_packages

import companion.campaign


def register_subjects() -> None:
    package = companion.campaign
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
