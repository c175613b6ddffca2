"""Installs a package of conda-forge into a folder, with no conda."""

import argparse
import asyncio
import os

import rattler


async def install(name: str, version: str, prefix: str, *, alone: bool) -> None:
    channel = os.environ.get("LAKATOS_CONDA_MIRROR") or "conda-forge"
    records = await rattler.solve([channel], [f"{name} {version}.*"], virtual_packages=rattler.VirtualPackage.detect())
    wanted = [record for record in records if record.name.normalized == name or not alone]
    await rattler.install(wanted, prefix, cache_dir=f"{prefix}-downloads", show_progress=False)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for argument in "name", "version", "prefix":
        parser.add_argument(argument)
    parser.add_argument("--alone", action="store_true", help="leave out what it depends on")
    asyncio.run(install(**vars(parser.parse_args())))
