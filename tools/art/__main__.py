"""Paint the pictures in resources/pictures."""

import argparse

from remake.resources import RESOURCES
from tools.art.groups import find_groups


def main() -> None:
    painters = find_groups()
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(painters)} (default: all)")
    groups = parser.parse_args().groups or list(painters)
    for group in groups:
        if group not in painters:
            parser.error(f"there is no group {group!r}; choose from {', '.join(painters)}")
    for group in groups:
        sizes = []
        for name, image in painters[group]():
            file = RESOURCES / "pictures" / f"{name}.png"
            file.parent.mkdir(parents=True, exist_ok=True)
            image.save(file, optimize=True)
            sizes.append(file.stat().st_size)
        print(f"{group}: {len(sizes)} painted, {sum(sizes) // 1024} KB")


if __name__ == "__main__":
    main()
